import asyncio
import os
import subprocess
import sys
import time
from asyncio.subprocess import PIPE
from random import Random

import msgspec
import pytest

from chieubai import SamLoc
from chieubai.bots import make_bot, pool, worker_process
from chieubai.bots.worker import Question
from chieubai.bots.worker_process import QuestionError, WorkerProcess
from chieubai.games.samloc.bots.normal import NormalSamLocBot
from tests.games.scenarios import with_suits

# The expert takes this risk, and the normal bot does not.
VIEW = SamLoc(with_suits(("456789AAA3", "3456789TJQ")), first=1).view(0)
STUCK = (sys.executable, "-c", "import time; time.sleep(60)")


@pytest.fixture
async def bots(monkeypatch):
    monkeypatch.setattr(pool, "MOVE_SECONDS", 0.3)
    monkeypatch.setattr(worker_process, "_START_SECONDS", 200)
    monkeypatch.setattr(worker_process, "_RESTART_SECONDS", 0)
    made = pool.BotPool()
    yield made
    await made.stop()


async def verb(bots):
    return (await bots.move("samloc", "expert", VIEW, 1)).verb


async def until_the_expert_plays(bots):
    async with asyncio.timeout(200):
        while await verb(bots) != "declare":
            await asyncio.sleep(0.1)


async def test_the_expert_makes_its_first_move_and_a_stand_in_after_a_crash_is_counted(
    bots, caplog
):
    assert make_bot("samloc", "normal").choose(VIEW, Random(1)).verb == "decline"
    assert (await verb(bots), bots.stand_in_moves) == ("declare", 0)
    bots.experts.process.kill()
    assert (await verb(bots), bots.stand_in_moves) == ("decline", 1)
    assert "the expert bot for samloc was late or failed, so normal moved" in caplog.messages
    await until_the_expert_plays(bots)


async def test_hints_and_moves_compile_nothing_and_wait_for_no_review(bots, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    bots.reviews["samloc"].command = STUCK
    examining = bots.reviews["samloc"].examine("samloc", VIEW, VIEW.moves[1], 1, sets_puzzle=False)
    review = asyncio.create_task(examining)
    await asyncio.sleep(0)
    assert (await bots.hint("samloc", VIEW, 1)).move.verb == await verb(bots) == "declare"
    assert review.cancel() and not any(tmp_path.iterdir())


async def test_a_question_that_raises_is_logged_and_the_worker_lives_on(bots, caplog, monkeypatch):
    await until_the_expert_plays(bots)
    process = bots.experts.process
    monkeypatch.setattr(pool, "MOVE_SECONDS", 200)
    broken = msgspec.structs.replace(VIEW, hand=("xx",))
    with pytest.raises(QuestionError):
        await bots.expert_move("samloc", broken, 1, None)
    (entry,) = caplog.messages
    assert entry.startswith("a move for samloc failed: ") and "Error at " in entry
    assert await verb(bots) == "declare" and bots.experts.process is process


async def test_a_crash_of_the_normal_bot_is_logged_and_easy_stands_in(bots, caplog, monkeypatch):
    monkeypatch.setattr(pool, "MOVE_SECONDS", 200)
    monkeypatch.setattr(NormalSamLocBot, "choose", lambda *_: 1 / 0)
    assert await bots.move("samloc", "normal", VIEW, 1) in VIEW.moves
    crash, stand_in = caplog.records
    assert "normal bot" in crash.message and crash.exc_info[0] is ZeroDivisionError
    assert stand_in.message.endswith("so easy moved") and bots.stand_in_moves == 1


def test_a_worker_ends_in_mid_compile_when_its_server_is_gone(tmp_path):
    question = Question.of("compile", "samloc", 0, None)
    cold = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    with subprocess.Popen(WorkerProcess.command, stdin=PIPE, stdout=PIPE, env=cold) as worker:
        worker.stdin.write(msgspec.json.encode(question) + b"\n")
        worker.stdin.flush()
        while not any(tmp_path.rglob("*.nbc")):
            assert worker.poll() is None
            time.sleep(0.05)
        # This closes its input, which is all that it would notice of a kill -9.
        assert worker.communicate() == (b"", None)


async def test_an_overloaded_expert_is_not_waited_for(bots, monkeypatch):
    monkeypatch.setattr(worker_process, "_START_SECONDS", 0.1)
    bots.experts.command = STUCK
    assert set(await asyncio.gather(*(verb(bots) for _ in range(300)))) == {"decline"}


async def test_the_package_loads_only_the_rules():
    code = "import sys, chieubai; print(*sys.modules)"
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code, stdout=PIPE)
    loaded = (await process.communicate())[0].decode().split()
    parts = {part for name in loaded if name.startswith("chieubai.") for part in name.split(".")}
    assert "samloc" in parts and not parts & {"easy", "pool", "simulator", "coach", "table"}
    assert not {"chieubai.protocol", "numba", "numpy", "aiohttp", "sqlalchemy"} & set(loaded)


async def test_a_live_bot_does_not_load_the_rooms_store():
    code = "import sys, chieubai.cli, chieubai.live.player; sys.exit('sqlalchemy' in sys.modules)"
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code)
    assert await process.wait() == 0


async def test_the_server_does_not_load_the_compiler_or_the_workbook_writer():
    check = "sys.exit('numba' in sys.modules or 'xlsxwriter' in sys.modules)"
    code = f"import sys, chieubai.cli, chieubai.server.run; {check}"
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code)
    assert await process.wait() == 0
