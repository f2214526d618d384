import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from chieubai.server import sockets


async def test_a_socket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(monkeypatch):
    monkeypatch.setattr(sockets, "SWEEP_SECONDS", 0.1)
    open_sockets, dropped = sockets.Sockets(), asyncio.Queue()

    async def listen(request):
        websocket = web.WebSocketResponse(autoping=False)
        await websocket.prepare(request)
        socket = sockets.Socket(websocket, request.transport)
        open_sockets.add(socket)
        try:
            async for _ in websocket:
                socket.silent_sweeps = 0
        finally:
            dropped.put_nowait(request.path)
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
