"""Puts the web application together."""

import asyncio
import time
from collections.abc import AsyncIterator
from functools import cache
from typing import Any, Final

import msgspec
from aiohttp import web

from chieubai.api.call import Call
from chieubai.api.context import CONTEXT, Context
from chieubai.api.limits import MAX_BODY_BYTES
from chieubai.api.openapi import openapi_document
from chieubai.api.routing import Route, routes_in
from chieubai.bots.pool import BotPool
from chieubai.cluster.node import Node
from chieubai.config import Config
from chieubai.features.accounts import routes as accounts
from chieubai.features.admin import routes as admin
from chieubai.features.admin.upkeep import follow_settings, keep_up
from chieubai.features.backups import routes as backups
from chieubai.features.clubs import routes as clubs
from chieubai.features.clubs.results import add_club_games
from chieubai.features.events import admin_routes as admin_events
from chieubai.features.events import routes as events
from chieubai.features.events.scheduler import Scheduler
from chieubai.features.events.scoring import add_event_games
from chieubai.features.history import routes as history
from chieubai.features.lobby import routes as lobby
from chieubai.features.practice import routes as practice
from chieubai.features.practice.background import review_for_those_looking
from chieubai.features.practice.compiling import compile_at_first_visit
from chieubai.features.ratings import routes as ratings
from chieubai.features.ratings.updating import add_results
from chieubai.features.rule_sets import routes as rule_sets
from chieubai.features.sheets import admin_routes as admin_sheets
from chieubai.features.sheets import routes as sheets
from chieubai.server.awake import stay_awake_while_used
from chieubai.server.health import health_routes
from chieubai.server.hosts import only_own_names
from chieubai.server.middleware import add_headers, answer_expectation, guard, refuse_unknown
from chieubai.server.pages import page_routes
from chieubai.server.sockets import SOCKETS, Sockets
from chieubai.server.table_socket import table_socket
from chieubai.store import players, reports
from chieubai.store.database import Database
from chieubai.store.settings import load_settings
from chieubai.store.tables import TableStore
from chieubai.table.environment import Environment

GAME_LISTENERS: Final = [add_results, add_event_games, add_club_games]


@Route("GET /api/openapi.json", "anyone", "This document", returns=dict[str, Any])
async def get_document(call: Call) -> bytes:
    return await call.context.thread.run(lambda: _document(call.context.cookie_name))


API_ROUTES: Final = [
    get_document,
    table_socket,
    *routes_in(accounts, lobby, history, ratings, practice, sheets, rule_sets, events, clubs),
]
ADMIN_ROUTES: Final = routes_in(admin, admin_events, admin_sheets, backups)
"""They may change, so the OpenAPI document leaves them out."""


def make_app(config: Config, database: Database) -> web.Application:
    app: web.Application = web.Application(
        middlewares=[only_own_names(lambda: app[CONTEXT].room.own_urls), guard],
        client_max_size=MAX_BODY_BYTES,
        # aiohttp would go on inflating a compressed body even after it has been refused.
        handler_args={"auto_decompress": False},
    )
    app[SOCKETS] = Sockets()
    app[CONTEXT] = _make_context(config, database, app[SOCKETS])
    for route in (
        *health_routes(database),
        *page_routes(config.client),
        *(route.definition() for route in (*API_ROUTES, *ADMIN_ROUTES)),
        web.route("*", "/{unknown:(?s:.*)}", refuse_unknown),
    ):
        options = {**route.kwargs, "expect_handler": answer_expectation}
        app.add_routes([web.route(route.method, route.path, route.handler, **options)])
    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(_run_node)
    app.on_shutdown.append(_stop_node)
    stay_awake_while_used(app)
    if config.compiles_ahead:
        compile_at_first_visit(app)
    return app


def _make_context(config: Config, database: Database, sockets: Sockets) -> Context:
    room_id, bot_pool, bus = database.write_now(players.room_id), BotPool(), None
    if config.redis:
        # A single node should not spend its start-up and memory on the Redis client.
        from chieubai.cluster.redis_bus import RedisBus

        bus = RedisBus(config.redis, room_id, database.name)
    chat_key = database.write_now(reports.chat_key)
    env = Environment(config.rng, config.pace, time.monotonic, time.time, chat_key)
    node = Node(TableStore(database, GAME_LISTENERS), env, bot_pool, bus, sockets.close_all_of)
    context = Context(config, database, node, bot_pool, room_id)
    context.room.on_closing = lambda: sockets.close_all_of(None)
    context.room.adopt(database.read_now(load_settings))
    if context.room.settings.tunnel and config.allows_tunnel:
        context.room.switch_tunnel(True)
    return context


@cache
def _document(cookie_name: str) -> bytes:
    return msgspec.json.encode(openapi_document(API_ROUTES, cookie_name))


async def _run_node(app: web.Application) -> AsyncIterator[None]:
    await app[CONTEXT].node.start()
    scheduler = Scheduler(app[CONTEXT].database, app[CONTEXT].node)
    await scheduler.start()
    tending = asyncio.gather(
        app[SOCKETS].write_forever(),
        app[SOCKETS].drop_the_dead(),
        app[SOCKETS].check_after_sleep(app[CONTEXT].node.outages.has_slept),
        app[CONTEXT].database.damage.watch(),
        scheduler.run(),
        follow_settings(app[CONTEXT]),
        keep_up(app[CONTEXT]),
        review_for_those_looking(app[CONTEXT]),
    )
    yield
    tending.cancel()
    await asyncio.gather(tending, return_exceptions=True)
    await app[CONTEXT].bot_pool.stop()


async def _stop_node(app: web.Application) -> None:
    await app[CONTEXT].node.stop()
    for socket in app[SOCKETS]:
        socket.close()
