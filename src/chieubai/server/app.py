"""Puts the web application together."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web
from sqlalchemy import select

from chieubai.room.refusals import RefusedError
from chieubai.server import openapi
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import add_headers, answer_expectation, guard, refuse_unknown, reply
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
    sheets,
    socket,
)


def make_app(context: Context) -> web.Application:
    # aiohttp would go on inflating a compressed body even after it has been refused.
    app = web.Application(
        middlewares=[guard],
        client_max_size=MAX_BODY_BYTES,
        handler_args={"auto_decompress": False},
    )
    app[CONTEXT] = context
    modules = (
        players,
        accounts,
        bots,
        lobby,
        socket,
        history,
        review,
        practice,
        sheets,
        admin,
        openapi,
    )
    for route in (
        web.get("/healthz", _health),
        web.get("/readyz", _readiness),
        *page_routes(context.config.client),
        *(route for module in modules for route in module.routes),
        web.route("*", "/{unknown:(?s:.*)}", refuse_unknown),
    ):
        assert isinstance(route, web.RouteDef)
        options = {**route.kwargs, "expect_handler": answer_expectation}
        app.add_routes([web.route(route.method, route.path, route.handler, **options)])
    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(_run_room)
    app.on_shutdown.append(_close_sockets)
    return app


async def _health(request: web.Request) -> web.Response:
    await request.app[CONTEXT].database.read(lambda connection: connection.scalar(select(1)))
    return reply({"ready": True})


async def _readiness(request: web.Request) -> web.Response:
    """Unlike /healthz, it also fails while the node cannot reach the others' tables."""
    if not request.app[CONTEXT].is_ready:
        raise RefusedError("unavailable", "this node has no lease, or cannot reach Redis")
    return await _health(request)


async def _run_room(app: web.Application) -> AsyncIterator[None]:
    context = app[CONTEXT]
    if context.bus:
        await context.bus.start(context.room.receive)
    await context.room.start()
    sweeping = asyncio.create_task(context.sockets.drop_the_dead())
    yield
    sweeping.cancel()
    await context.thinkers.stop()


async def _close_sockets(app: web.Application) -> None:
    context = app[CONTEXT]
    await context.room.stop()
    if context.bus:
        await context.bus.stop()
    for open_socket in context.sockets:
        open_socket.close()
