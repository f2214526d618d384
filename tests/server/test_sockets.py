import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest
from aiohttp.test_utils import TestServer

from chieubai.api.context import CONTEXT
from chieubai.config import Config
from chieubai.server import sockets
from chieubai.server.app import make_app
from chieubai.store.database import Database
from tests.server.test_fuzz import HANDSHAKE
from tests.support import raw


@pytest.fixture
async def local(tmp_path, monkeypatch):
    """A server in this process, so that its time limits can be shortened."""
    monkeypatch.setattr(sockets, "SWEEP_SECONDS", 0.3)
    with closing(Database(tmp_path / "room.sqlite3")) as database:
        database.upgrade()
        async with TestServer(make_app(Config(data=tmp_path), database)) as server:
            yield SimpleNamespace(
                port=server.port,
                url=str(server.make_url("/")),
                sockets=server.app[sockets.SOCKETS],
                node=server.app[CONTEXT].node,
            )


async def test_a_socket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(local, visit):
    alive = await (await visit(local, "An")).open_table()
    # A client answers pings only while it reads.
    dead = await (await visit(local)).http.ws_connect(f"{local.url}api/tables/{alive.code}/socket")
    await alive.until(lambda: alive.table["spectators"] == 1)
    await alive.until(lambda: alive.table["spectators"] == 0)
    await asyncio.sleep(1)
    await alive.do("back")
    await dead.close()


async def test_after_a_sleep_the_dead_sockets_go_without_waiting_for_the_sweep(
    local, visit, monkeypatch
):
    monkeypatch.setattr(sockets, "SWEEP_SECONDS", 3600)
    monkeypatch.setattr(sockets, "ROLL_CALL_SECONDS", 1)
    alive = await (await visit(local, "An")).open_table()
    dead = await (await visit(local)).http.ws_connect(f"{local.url}api/tables/{alive.code}/socket")
    await alive.until(lambda: alive.table["spectators"] == 1)
    local.node.outages.has_slept.set()
    await alive.until(lambda: alive.table["spectators"] == 0)
    await alive.do("back")
    await dead.close()


async def test_a_socket_that_stops_reading_is_dropped_and_holds_up_no_other(local, visit):
    reader = await (await visit(local, "An")).open_table()
    with raw.send(local, "GET", f"/api/tables/{reader.code}/socket", HANDSHAKE):
        await reader.until(lambda: reader.table["spectators"] == 1)
        (stuck,) = (socket for socket in local.sockets if socket.person is None)
        for _ in range(400):
            stuck.send(bytes(100_000))
        await local.sockets.flush()
        assert stuck.transport.is_closing()
        await reader.until(lambda: reader.table["spectators"] == 0)
