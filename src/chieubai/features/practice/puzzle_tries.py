"""Which puzzles a player has solved, and which they missed."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, insert, select, update

from chieubai.store.players import lock_active
from chieubai.store.schema import puzzle_tries

RETURN_SECONDS: Final = 600
"""A missed puzzle comes back after this long."""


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
    """An answer that is sent again changes nothing, and a solved puzzle stays solved.

    A right answer always counts. Another miss counts only once the puzzle has come back.
    """
    lock_active(connection, player)
    key = {"player": player, "game": game, "puzzle": puzzle}
    outcome = {"is_solved": is_right, "tried_at": now}
    before = tries_of(connection, player, game=game, puzzle=puzzle)
    if not before:
        connection.execute(insert(puzzle_tries).values(**key, **outcome, tries=1))
    elif before[0].is_due(now) or (is_right and not before[0].is_solved):
        again = update(puzzle_tries).filter_by(**key)
        connection.execute(again.values(**outcome, tries=before[0].tries + 1))


def adopt_tries(connection: Connection, player: int, game: str, kept: Sequence[PuzzleTry]) -> None:
    """Add those that the player made as a visitor. Adding them again changes nothing."""
    lock_active(connection, player)
    known = {each.puzzle for each in tries_of(connection, player, game=game)}
    if new := [asdict(each) | {"player": player} for each in kept if each.puzzle not in known]:
        connection.execute(insert(puzzle_tries), new)
    if solved := [each.puzzle for each in kept if each.is_solved and each.puzzle in known]:
        own = update(puzzle_tries).filter_by(player=player, game=game)
        connection.execute(own.where(puzzle_tries.c.puzzle.in_(solved)).values(is_solved=True))
