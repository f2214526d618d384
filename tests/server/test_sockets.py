import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from chieubai.server import sockets
from chieubai.server.limits import Bucket


async def test_a_socket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(monkeypatch):
    monkeypatch.setattr(sockets, "SWEEP_SECONDS", 0.1)
    open_sockets, dropped = sockets.Sockets(), asyncio.Queue()

    async def listen(request):
        websocket = web.WebSocketResponse()
        await websocket.prepare(request)
        socket = sockets.Socket(request.transport, open_sockets, Bucket(10_000))
        socket.listen(print)
        socket.lost.add_done_callback(lambda _: dropped.put_nowait(request.path))
        await socket.lost
        return websocket

    app = web.Application()
    app.router.add_get("/{name}", listen)
    async with TestServer(app) as server, aiohttp.ClientSession() as http:
        alive = await http.ws_connect(server.make_url("/alive"))
        # A client answers pings only while it reads.
        dead = await http.ws_connect(server.make_url("/dead"))
        tasks = [asyncio.create_task(it) for it in (alive.receive(), open_sockets.drop_the_dead())]
        assert await asyncio.wait_for(dropped.get(), 20) == "/dead"
        await asyncio.sleep(0.3)
        assert dropped.empty()
        for task in tasks:
            task.cancel()
        await dead.close()
