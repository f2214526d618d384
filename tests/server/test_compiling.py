"""A new install compiles its reviews before anybody asks for one, and only once."""

import asyncio
import os
import shutil
from functools import partial

import psutil

from chieubai.features.practice.compiling import STAMP
from tests.server.test_coach import patiently
from tests.server.test_play import SAMLOC_DEAL
from tests.support.owner import eventually
from tests.support.puzzles import lose_a_sam
from tests.support.serve import hide_numba


def keep_code_in(folder):
    os.environ["NUMBA_CACHE_DIR"] = str(folder)


def workers(server):
    return psutil.Process(server.process.pid).children()


async def starts_a_worker(server, player):
    await player.call("GET", "api/session")
    await asyncio.sleep(0.3)
    return bool(workers(server))


async def test_it_compiles_for_the_first_player_and_again_only_if_the_code_is_lost(
    start_server, visit, tmp_path
):
    cold = partial(keep_code_in, tmp_path)
    server = start_server(deals=[SAMLOC_DEAL], compiles_ahead=True, prepare=cold)
    assert not await starts_a_worker(server, await visit(server)), "an idle room stays small"
    an = await visit(server, "An")
    game = await lose_a_sam(an, await visit(server, "Bình"))

    async def has_worker():
        return workers(server)

    async def has_compiled():
        return (server.data / STAMP).exists()

    async def has_no_worker():
        return not workers(server)

    async def ask_for_review():
        return (await an.request("GET", f"api/games/{game}/review"))[1]

    (compiler,) = await eventually(has_worker)
    await eventually(has_compiled, 200)
    await eventually(has_no_worker, 20)
    compiled = set(tmp_path.rglob("*.nbc"))
    assert (await patiently(ask_for_review))["notes"]
    assert set(tmp_path.rglob("*.nbc")) == compiled != set()
    (reviewer,) = workers(server)
    assert reviewer != compiler and reviewer.nice() >= min(psutil.Process().nice() + 5, 19)

    server.kill()
    server.start()
    assert not await starts_a_worker(server, an)
    server.kill()
    shutil.rmtree(tmp_path)
    server.start()
    await an.call("GET", "api/session")
    await eventually(has_worker)


async def test_without_numba_there_is_nothing_to_compile(start_server, visit):
    server = start_server(compiles_ahead=True, prepare=hide_numba)
    assert not await starts_a_worker(server, await visit(server, "An"))
    assert not server.log.read_text()
