"""Looking back: games, replays, chips, profiles and leaderboards."""

from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar

import msgspec
from aiohttp import web
from sqlalchemy import Connection

from chieubai.games import GAMES
from chieubai.records.steps import steps_of
from chieubai.room.refusals import RefusedError
from chieubai.server import peer
from chieubai.server.bodies import History, Leaderboard, Replay, Statement
from chieubai.server.context import CONTEXT
from chieubai.server.http import attachment, compute, query_number, reply
from chieubai.server.routes.players import describe_me
from chieubai.store import history, profiles

PAGE: Final = 30
_EXPORT_PAGE: Final = 200

Line = TypeVar("Line", history.PastGame, history.StatementLine)
routes = web.RouteTableDef()


async def _page(
    request: web.Request, fetch: Callable[[Connection, int, int | None, int], list[Line]]
) -> tuple[list[Line], bool]:
    person, before = await peer.require_person(request), query_number(request, "before")
    lines = await request.app[CONTEXT].database.read(
        lambda db: fetch(db, person.id, before, PAGE + 1)
    )
    return lines[:PAGE], len(lines) > PAGE


@routes.get("/api/me/games")
async def list_games(request: web.Request) -> web.Response:
    return reply(History(*await _page(request, history.past_games)))


@routes.get("/api/me/statement")
async def get_statement(request: web.Request) -> web.Response:
    return reply(Statement(*await _page(request, history.statement)))


async def load_game(request: web.Request) -> tuple[history.StoredGame, int | None]:
    """The game in the address, and the asker's seat in it."""
    person, game_id = await peer.find_person(request), request.match_info["id"]
    game = await request.app[CONTEXT].database.read(lambda db: history.load_game(db, game_id))
    return game, game.seat_of(person.id if person else None)


@routes.get("/api/games/{id:[0-9A-Z]+}")
async def get_replay(request: web.Request) -> web.Response:
    game, seat = await load_game(request)
    steps = await compute(request, lambda: steps_of(game.record, seat))
    response = reply(Replay(game.id, game.ended_at, game.players, seat, steps))
    response.enable_compression()
    return response


@routes.get("/api/games/{id:[0-9A-Z]+}/record")
async def get_record(request: web.Request) -> web.Response:
    game, seat = await load_game(request)
    record = await compute(request, lambda: game.record_for(seat))
    response = reply(record.to_json().encode() + b"\n")
    response.headers.update(attachment(f"chieubai-{game.id}.json"))
    return response


@routes.get("/api/players/{id:[0-9]{1,15}}")
async def get_profile(request: web.Request) -> web.Response:
    player = int(request.match_info["id"])
    return reply(await request.app[CONTEXT].database.read(lambda db: profiles.profile(db, player)))


@routes.get("/api/leaderboards/{game}")
async def get_leaderboard(request: web.Request) -> web.Response:
    game = request.match_info["game"]
    if game not in GAMES:
        raise RefusedError("not_found", f"the games are {', '.join(GAMES)}")
    leaders = await request.app[CONTEXT].database.read(lambda db: profiles.leaders(db, game))
    return reply(Leaderboard(leaders))


@routes.get("/api/me/export", allow_head=False)
async def export(request: web.Request) -> web.StreamResponse:
    """Streamed a page at a time, since a history has no bound."""
    context, person = request.app[CONTEXT], await peer.require_person(request)
    context.heavy.check(person.id)
    about = {
        "player": await describe_me(request, person),
        "profile": await context.database.read(lambda db: profiles.profile(db, person.id)),
    }

    def statement_page(db: Connection, before: int | None) -> list[tuple[int, object]]:
        lines = history.statement(db, person.id, before, _EXPORT_PAGE)
        return [(line.cursor, line) for line in lines]

    def games_page(db: Connection, before: int | None) -> list[tuple[int, object]]:
        return [
            (past.cursor, history.load_game(db, past.id).record_for(past.seat))
            for past in history.past_games(db, person.id, before, _EXPORT_PAGE)
        ]

    response = web.StreamResponse(headers=attachment("chieubai-export.json"))
    response.content_type = "application/json"
    await response.prepare(request)
    await response.write(msgspec.json.encode(about)[:-1])
    for key, fetch in ((b"statement", statement_page), (b"games", games_page)):
        await response.write(b',\n"%b": [' % key)
        before, gap = None, b"\n"
        while page := await context.database.read(partial(fetch, before=before)):
            await response.write(gap + b",\n".join(msgspec.json.encode(item) for _, item in page))
            before, gap = page[-1][0], b",\n"
        await response.write(b"]")
    await response.write(b"}\n")
    return response
