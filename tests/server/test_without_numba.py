"""Where Numba has no wheel the room lacks only Sâm lốc's reviews, and says so."""

import asyncio
import json
import os
import subprocess
import sys
from random import Random

from tests.server.test_coach import patiently
from tests.support.client import next_deal
from tests.support.serve import hide_numba


async def test_experts_play_and_hints_come_but_sam_loc_has_no_review(start_server, visit):
    server = start_server(seed=1, prepare=hide_numba, pace={"turn_scale": 10})
    an = await visit(server, "An")
    assert (await an.call("GET", "api/room"))["games_without_reviews"] == ["samloc"]
    tab = await an.open_table("samloc", seats=3, bots=2, level="expert")
    await next_deal(tab)
    hint = (await patiently(lambda: tab.ask("advise", turn=tab.update["turn"])))["hint"]
    assert hint["reason"] and len(hint["options"]) == 2
    async with asyncio.timeout(60):
        assert await tab.play_out(Random(1))
    status, refusal = await an.request("GET", f"api/games/{tab.table['deal']['id']}/review")
    assert (status, refusal["code"]) == (404, "not_found") and "need Numba" in refusal["message"]
    assert (await an.call("GET", "api/daily/samloc"))["deals"] == 5
    assert '"error"' not in server.log.read_text().lower()


def test_the_arena_seats_an_expert(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    command = [sys.executable, "-m", "chieubai", "arena", "samloc", "normal", "expert"]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    printed = subprocess.check_output([*command, "--deals=2", "--json"], env=environment)
    assert json.loads(printed)["games"] == 4
