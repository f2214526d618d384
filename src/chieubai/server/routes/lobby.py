"""What the room offers, its tables, and getting a seat at one."""

import time
from contextlib import suppress
from importlib.metadata import version
from typing import Final

import msgspec
import segno
from aiohttp import web

from chieubai.games import GAMES, find_game
from chieubai.room.commands import MAX_CHAT_LENGTH, Sit
from chieubai.room.economy import OFFERED_STAKES, USUAL_STAKE
from chieubai.room.names import MAX_NAME_LENGTH
from chieubai.room.orders import SeatPlayer
from chieubai.room.refusals import RefusedError
from chieubai.room.settings import TURN_SECONDS_RANGE, describe_rules, make_settings
from chieubai.room.state import Person
from chieubai.server import peer
from chieubai.server.bodies import (
    GameInfo,
    Lobby,
    NewTable,
    QrCode,
    QrText,
    QuickPlay,
    RoomInfo,
    TableRef,
)
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import compute, query_number, read_body, reply
from chieubai.server.passwords import MIN_PASSWORD_LENGTH
from chieubai.store import players, tables

LOBBY_TABLES: Final = 100
LOBBY_FRESH_SECONDS: Final = 0.5
MAX_QR_LENGTH: Final = 300
_QUICK_PLAY_LOOKS_AT: Final = 500
_VERSION: Final = version("chieubai")

routes = web.RouteTableDef()


@routes.get("/api/room")
async def get_room(request: web.Request) -> web.Response:
    config, sockname = request.app[CONTEXT].config, request.get_extra_info("sockname")
    games = tuple(
        GameInfo(game.name, game.title, game.min_players, game.max_players, tuple(game.presets(1)))
        for game in map(find_game, GAMES)
    )
    has_lan = config.lan_address and sockname
    return reply(
        RoomInfo(
            version=_VERSION,
            games=games,
            stakes=OFFERED_STAKES,
            usual_stake=USUAL_STAKE,
            turn_seconds=TURN_SECONDS_RANGE,
            max_name_length=MAX_NAME_LENGTH,
            max_chat_length=MAX_CHAT_LENGTH,
            min_password_length=MIN_PASSWORD_LENGTH,
            invite_only=config.invite_only,
            lan_url=f"http://{config.lan_address}:{sockname[1]}/" if has_lan else None,
        )
    )


@routes.get("/api/rules/{game}")
async def get_rules(request: web.Request) -> web.Response:
    stake = query_number(request, "stake")
    return reply(
        describe_rules(request.match_info["game"], USUAL_STAKE if stake is None else stake)
    )


@routes.post("/api/qr")
async def make_qr(request: web.Request) -> web.Response:
    """A POST, since a link can hold a secret, and proxies log addresses."""
    text = (await read_body(request, QrText)).text.encode()
    if not 1 <= len(text) <= MAX_QR_LENGTH:
        raise RefusedError("bad_request", f"text must have 1 to {MAX_QR_LENGTH} bytes")

    def draw() -> QrCode:
        return QrCode(["".join(map(str, row)) for row in segno.make_qr(text).matrix])

    return reply(await compute(request, draw))


@routes.get("/api/tables")
async def list_tables(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    if time.monotonic() >= context.lobby[0]:
        listed = await context.database.read(
            lambda db: tables.list_tables(db, only_public=True, limit=LOBBY_TABLES)
        )
        body = msgspec.json.encode(Lobby(tuple(listed)))
        context.lobby = (time.monotonic() + LOBBY_FRESH_SECONDS, body)
    return reply(context.lobby[1])


@routes.get("/api/tables/{code:[0-9A-Za-z]+}")
async def get_table(request: web.Request) -> web.Response:
    code = request.match_info["code"].upper()
    summary = await request.app[CONTEXT].database.read(lambda db: tables.find_summary(db, code))
    if summary is None:
        raise RefusedError("no_such_table", "no table has that code")
    return reply(summary)


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    person, wanted = await peer.require_person(request), await read_body(request, NewTable)
    return reply(TableRef(await _open(request.app[CONTEXT], person, wanted)), 201)


@routes.post("/api/quick-play")
async def quick_play(request: web.Request) -> web.Response:
    context, person = request.app[CONTEXT], await peer.require_person(request)
    wanted = await read_body(request, QuickPlay)
    mine, listed = await context.database.read(
        lambda db: (
            players.holdings(db, person.id).tables,
            tables.list_tables(db, only_public=True, limit=_QUICK_PLAY_LOOKS_AT),
        )
    )
    with_room = [table for table in listed if len(table.people) < table.settings.seats]
    for table in (*mine, *sorted(with_room, key=lambda table: -len(table.people))):
        settings = table.settings
        is_standard = not (settings.rules or settings.private)
        if is_standard and (settings.game, settings.stake) == (wanted.game, wanted.stake):
            # The table may have filled or closed since the list was read.
            with suppress(RefusedError):
                await context.room.order(table.id, SeatPlayer(person))
                return reply(TableRef(table.id))
    bots = find_game(wanted.game).max_players - 1 if wanted.game in GAMES else 0
    new = NewTable(wanted.game, stake=wanted.stake, bots=bots)
    return reply(TableRef(await _open(context, person, new)), 201)


async def _open(context: Context, person: Person, wanted: NewTable) -> str:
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
    code = await context.room.open_table(person, settings, sit, wanted.bots, wanted.level)
    context.lobby = (0.0, b"")
    return code
