"""Adds each game of an event to its round, in the transaction that stores the game."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct, json
from sqlalchemy import Connection, update

from chieubai.store.bulk import Bulk
from chieubai.store.schema import event_seats, event_tables
from chieubai.table.state import to_text
from chieubai.table.table import FinishedGame


class PlayedGame(Struct, frozen=True):
    """`id` is that of its replay. `players` and `points` go by seat, and a bot is null.

    `winner` is a seat too, as are those whose players `missed` the game by taking no part in it.
    """

    id: str
    players: list[int | None]
    points: list[int]
    winner: int | None
    missed: tuple[int, ...] = ()


decode_games: Final = json.Decoder(PlayedGame).decode_lines

_S, _T = event_seats.c, event_tables.c
_ADD_TO_SEATS: Final = Bulk(
    (_S.event, _S.round, _S.player, _S.points, _S.games, _S.wins, _S.missed),
    lambda new: (
        update(event_seats)
        .where(_S.event == new.c.event, _S.round == new.c.round, _S.player == new.c.player)
        .values({name: _S[name] + new.c[name] for name in ("points", "games", "wins", "missed")})
    ),
)
_ADD_TO_TABLES: Final = Bulk(
    (_T.event, _T.round, _T.number, _T.played, _T.is_done, _T.games),
    lambda new: (
        update(event_tables)
        .where(_T.event == new.c.event, _T.round == new.c.round, _T.number == new.c.number)
        .values(played=new.c.played, is_done=new.c.is_done, games=_T.games + new.c.games)
    ),
)


def add_event_games(connection: Connection, finished: Sequence[FinishedGame]) -> None:
    """A batch has at most one game of a table, so no row is changed twice."""
    seats, tables = [], []
    for game in finished:
        if (match := game.match) is None:
            continue
        players, result = [dealt.player for dealt in game.deal.players], game.result
        for seat, player in enumerate(players):
            if player is not None:
                sums = result.net[seat], 1, int(seat == result.winner), int(seat in game.missed)
                seats.append((match.event, match.round, player, *sums))
        played = PlayedGame(game.deal.id, players, list(result.net), result.winner, game.missed)
        line = to_text(played) + "\n"
        tables.append((match.event, match.round, match.number, match.played, match.is_over, line))
    _ADD_TO_SEATS.run(connection, seats)
    _ADD_TO_TABLES.run(connection, tables)
