"""What the room offers, its tables, and opening a new one."""

import time
from importlib.metadata import version
from typing import Final

import msgspec
from aiohttp import web

from chieubai.games import GAMES
from chieubai.room.commands import Sit
from chieubai.room.economy import OFFERED_STAKES, USUAL_STAKE
from chieubai.room.names import MAX_NAME_LENGTH
from chieubai.room.settings import make_settings
from chieubai.server import peer
from chieubai.server.bodies import GameInfo, Lobby, NewTable, RoomInfo, TableRef
from chieubai.server.context import CONTEXT
from chieubai.server.http import read_body, reply

LOBBY_FRESH_SECONDS: Final = 0.5
_VERSION: Final = version("chieubai")

routes = web.RouteTableDef()


@routes.get("/api/room")
async def get_room(request: web.Request) -> web.Response:
    games = tuple(
        GameInfo(game.name, game.title, game.min_players, game.max_players, tuple(game.presets(1)))
        for game in GAMES.values()
    )
    address, sockname = request.app[CONTEXT].config.lan_address, request.get_extra_info("sockname")
    lan_url = f"http://{address}:{sockname[1]}/" if address and sockname else None
    return reply(RoomInfo(_VERSION, games, OFFERED_STAKES, USUAL_STAKE, MAX_NAME_LENGTH, lan_url))


@routes.get("/api/tables")
async def list_tables(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    if time.monotonic() >= context.lobby[0]:
        body = msgspec.json.encode(Lobby(await context.tables.list_public()))
        context.lobby = (time.monotonic() + LOBBY_FRESH_SECONDS, body)
    return reply(context.lobby[1])


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    person = await peer.require_person(request)
    wanted = await read_body(request, NewTable)
    settings = make_settings(
        wanted.game,
        seats=wanted.seats,
        stake=wanted.stake,
        preset=wanted.preset,
        rules=wanted.rules,
        private=wanted.private,
        turn_seconds=wanted.turn_seconds,
    )
    context.new_tables.check(person.id)
    sit = Sit(id=1, position=0, chips=wanted.chips, auto_rebuy=wanted.auto_rebuy)
    code = await context.room.open_table(person, settings, sit, wanted.bots)
    context.lobby = (0.0, b"")
    return reply(TableRef(code), 201)
