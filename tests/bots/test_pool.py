import asyncio
import sys
from asyncio.subprocess import PIPE
from random import Random

import pytest

from chieubai import SamLoc
from chieubai.bots import make_bot, pool
from tests.games.scenarios import with_suits

# The expert takes this risk, and the normal bot does not.
VIEW = SamLoc(with_suits(("456789AAA3", "3456789TJQ")), first=1).view(0)


@pytest.fixture
async def bots(monkeypatch):
    monkeypatch.setattr(pool, "MOVE_SECONDS", 0.3)
    monkeypatch.setattr(pool, "_RESTART_SECONDS", 0)
    made = pool.BotPool()
    yield made
    await made.stop()


async def verb(bots):
    return (await bots.move("samloc", "expert", VIEW, 1)).verb


async def until_the_expert_plays(bots):
    async with asyncio.timeout(200):
        while await verb(bots) != "declare":
            await asyncio.sleep(0.1)


async def test_normal_stands_in_while_the_expert_starts_and_after_it_crashes(bots):
    assert make_bot("samloc", "normal").choose(VIEW, Random(1)).verb == "decline"
    assert await verb(bots) == "decline"
    await until_the_expert_plays(bots)
    bots.experts.process.kill()
    assert await verb(bots) == "decline"
    await until_the_expert_plays(bots)


async def test_an_overloaded_expert_is_not_waited_for(bots):
    bots.experts.command = (sys.executable, "-c", "import time; time.sleep(60)")
    assert set(await asyncio.gather(*(verb(bots) for _ in range(300)))) == {"decline"}


async def test_the_package_loads_only_the_rules():
    code = "import sys, chieubai; print(*sys.modules)"
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code, stdout=PIPE)
    loaded = (await process.communicate())[0].decode().split()
    parts = {part for name in loaded if name.startswith("chieubai.") for part in name.split(".")}
    assert "samloc" in parts and not parts & {"bots", "simulator", "coach", "protocol", "table"}
    assert not {"numpy", "aiohttp", "sqlalchemy"} & set(loaded)


async def test_the_server_does_not_load_the_compiler():
    code = "import sys, chieubai.cli, chieubai.server.run; sys.exit('numba' in sys.modules)"
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code)
    assert await process.wait() == 0
