"""Adds each game of an event to its round, in the transaction that stores the game."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct, json
from sqlalchemy import Connection

from chieubai.store.announcing import announce, announce_events, announce_to, is_entered_by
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

_ADD_TO_SEATS: Final = Bulk.updating(event_seats, added=("points", "games", "wins", "missed"))
_ADD_TO_TABLES: Final = Bulk.updating(event_tables, "played", "is_done", added=["games"])


def add_event_games(connection: Connection, finished: Sequence[FinishedGame]) -> None:
    """A batch has at most one game of a table, so no row is changed twice."""
    seats, tables, finishers = [], [], list[int | None]()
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
        announce(connection, f"event/{match.event}")
        finishers += players if match.is_over else ()
    if finishers:
        announce_to(connection, "me/events", finishers)
        announce_events(connection, is_entered_by(finishers))
    _ADD_TO_SEATS.run(connection, seats)
    _ADD_TO_TABLES.run(connection, tables)
