"""Puts the web application together."""

from collections.abc import AsyncIterator

from aiohttp import web
from sqlalchemy import select

from chieubai.server import openapi
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import add_headers, guard, reply
from chieubai.server.limits import MAX_BODY_BYTES
from chieubai.server.pages import page_routes
from chieubai.server.routes import (
    accounts,
    admin,
    bots,
    history,
    lobby,
    players,
    practice,
    review,
    socket,
)


def make_app(context: Context) -> web.Application:
    app = web.Application(middlewares=[guard], client_max_size=MAX_BODY_BYTES)
    app[CONTEXT] = context
    app.add_routes([web.get("/healthz", _health), *page_routes(context.config.client)])
    for module in (players, accounts, bots, lobby, socket, history, review, practice, admin):
        app.add_routes(module.routes)
    app.add_routes(openapi.routes)
    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(_run_room)
    app.on_shutdown.append(_close_sockets)
    return app


async def _health(request: web.Request) -> web.Response:
    await request.app[CONTEXT].database.read(lambda connection: connection.scalar(select(1)))
    return reply({"ready": True})


async def _run_room(app: web.Application) -> AsyncIterator[None]:
    await app[CONTEXT].room.start()
    yield
    await app[CONTEXT].room.stop()
    await app[CONTEXT].thinkers.stop()


async def _close_sockets(app: web.Application) -> None:
    await app[CONTEXT].room.stop()
    for open_socket in app[CONTEXT].sockets:
        open_socket.close()
