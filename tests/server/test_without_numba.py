"""Where Numba has no wheel the room still plays, and says what it lacks."""

import asyncio
import os
import subprocess
import sys
from random import Random

import psutil
import pytest

from tests.support.client import next_deal, play_game
from tests.support.serve import hide_numba


@pytest.mark.parametrize("game", ["samloc", "xito"])
async def test_a_stored_table_of_experts_finishes_with_no_coach(game, start_server, visit):
    server = start_server(seed=1, pace={"turn_scale": 10, "bot_move": (600, 600)})
    an = await visit(server, "An")
    assert (await an.call("GET", "api/room"))["has_experts"] is True
    before = await an.open_table(game, seats=3, bots=2, level="expert")
    await next_deal(before)
    server.kill()

    server.start(prepare=hide_numba, pace={"turn_scale": 10})
    assert (await an.call("GET", "api/room"))["has_experts"] is False
    tab = await an.watch(before.code)
    assert [seat["bot"] for seat in tab.table["seats"]].count("expert") == 2
    assert not tab.view["result"]
    hint = await tab.ask("advise", turn=tab.update["turn"])
    async with asyncio.timeout(30):
        assert await tab.play_out(Random(1))
    status, review = await an.request("GET", f"api/games/{tab.table['deal']['id']}/review")
    assert status == 404
    for refusal in (hint, review):
        assert refusal["code"] == "not_found" and "need Numba" in refusal["message"]

    assert await play_game(await an.open_table(game, seats=2, bots=1, level="normal"))
    assert not psutil.Process(server.process.pid).children()
    assert '"error"' not in server.log.read_text().lower()


def test_the_arena_names_what_an_expert_needs(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "chieubai",
            "arena",
            "xito",
            "normal",
            "expert",
            "--deals=2",
            "--json",
        ],
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (
        1,
        "chieubai: the expert and the coach need Numba, which is not installed on this computer\n",
    )
