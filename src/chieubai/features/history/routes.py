"""The history's routes."""

from typing import Annotated, Final

from msgspec import Struct

from chieubai.api.call import Call
from chieubai.api.routing import Query, Route
from chieubai.features.history import queries
from chieubai.features.history.queries import PastGame, StatementLine, view_game
from chieubai.protocol.messages import Participant
from chieubai.records.record import Record
from chieubai.records.steps import Step, steps_of

PAGE: Final = 30

Before = Annotated[int | None, Query("The last `cursor` of a page.")]


class History(Struct, frozen=True):
    games: list[PastGame]
    has_more: bool


class Statement(Struct, frozen=True):
    lines: list[StatementLine]
    has_more: bool


class Replay(Struct, frozen=True):
    """A finished game as the asker saw it from `seat`, or as a spectator did.

    One that `is_for_points` was played in an event, and moved no chips. If the asker played
    against the room's bots alone, `hands` are every seat's cards, as a record has them. One that
    `is_at_club` is shown only to its players and the club's members.
    """

    id: str
    ended_at: int
    players: tuple[Participant, ...]
    seat: int | None
    steps: list[Step]
    is_for_points: bool
    hands: list[str] | None
    is_at_club: bool


@Route("GET /api/me/games", "player", "Your games, newest first")
async def list_games(call: Call, before: Before) -> History:
    games = await call.context.read(queries.past_games, call.person.id, before, PAGE + 1)
    return History(games[:PAGE], len(games) > PAGE)


@Route("GET /api/me/statement", "player", "Your chips' movements, newest first")
async def get_statement(call: Call, before: Before) -> Statement:
    lines = await call.context.read(queries.statement, call.person.id, before, PAGE + 1)
    return Statement(lines[:PAGE], len(lines) > PAGE)


@Route("GET /api/games/{id:[0-9A-Z]+}", "anyone", "Replay a finished game")
async def get_replay(call: Call, id: str) -> Replay:
    game, seat = await view_game(call, id)
    steps = await call.compute(lambda: steps_of(game.record, seat, shown_by=game.shown_by))
    is_for_points = await call.context.read(queries.is_for_points, game.id)
    call.response.enable_compression()
    hands = game.record.hands if game.is_alone_with_bots(seat) else None
    return Replay(
        game.id, game.ended_at, game.players, seat, steps, is_for_points, hands, game.is_at_club
    )


@Route(
    "GET /api/games/{id:[0-9A-Z]+}/record",
    "anyone",
    "A game's record, as the asker saw it",
    returns=Record,
)
async def get_record(call: Call, id: str) -> bytes:
    game, seat = await view_game(call, id)
    record = await call.compute(lambda: game.record_for(seat))
    call.attach_as(f"chieubai-{game.id}.json")
    return record.to_json().encode() + b"\n"
