"""Which puzzles a player has solved, and which they missed."""

from typing import Final

from msgspec import Struct
from sqlalchemy import Connection, insert, select, update

from chieubai.store.players import lock_active
from chieubai.store.schema import puzzle_tries

RETURN_SECONDS: Final = 600
"""A missed puzzle comes back after this long. Until then its answer is too fresh to count."""


class PuzzleTry(Struct, frozen=True):
    """`tried_at` is the Unix time of the last of the `tries` that counted."""

    game: str
    puzzle: str
    tries: int
    is_solved: bool
    tried_at: int

    def is_due(self, now: float) -> bool:
        return not self.is_solved and now >= self.tried_at + RETURN_SECONDS


_TRIES: Final = select(*(puzzle_tries.c[name] for name in PuzzleTry.__struct_fields__))


def tries_of(connection: Connection, player: int, /, **only: str) -> list[PuzzleTry]:
    """The oldest first. `only` narrows them to a `game`, or to a `puzzle` too."""
    order = puzzle_tries.c.tried_at, puzzle_tries.c.game, puzzle_tries.c.puzzle
    rows = connection.execute(_TRIES.filter_by(player=player, **only).order_by(*order))
    return [PuzzleTry(*row) for row in rows]


def note_try(
    connection: Connection, player: int, game: str, puzzle: str, is_right: bool, now: int
) -> None:
    """An answer that is sent again changes nothing, and a solved puzzle stays solved."""
    lock_active(connection, player)
    key = {"player": player, "game": game, "puzzle": puzzle}
    outcome = {"is_solved": is_right, "tried_at": now}
    before = tries_of(connection, player, game=game, puzzle=puzzle)
    if not before:
        connection.execute(insert(puzzle_tries).values(**key, **outcome, tries=1))
    elif before[0].is_due(now):
        again = update(puzzle_tries).filter_by(**key)
        connection.execute(again.values(**outcome, tries=before[0].tries + 1))
