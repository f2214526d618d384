"""A game as one seat saw it, move by move."""

from msgspec import Struct
from msgspec.structs import replace

from chieubai.games.base import AnyGame, View
from chieubai.games.moves import Move
from chieubai.records.record import Record


class Step(Struct, frozen=True):
    """The view after `move`, a record's line; the first step has none.

    Only the last step's view has a `log`. An earlier step's is its first `events` entries.
    """

    move: str | None
    events: int
    view: View


def steps_of(record: Record, seat: int | None) -> list[Step]:
    """For a record that hides no card and whose moves are all legal."""
    game = record.start()
    steps = [_step(game, None, seat)]
    for line in record.moves:
        mover, move = line.split(" ", 1)
        game.apply(int(mover), move)
        steps.append(_step(game, line, seat))
    steps[-1] = replace(steps[-1], view=game.view(seat))
    return steps


def decisions_of(record: Record, seat: int) -> list[tuple[int, View, Move]]:
    """Each of the seat's moves, with the step and the view on which it was made."""
    game, decisions = record.start(), []
    for step, line in enumerate(record.moves):
        mover, move = line.split(" ", 1)
        view = game.view(seat) if int(mover) == seat else None
        game.apply(int(mover), move)
        if view:
            decisions.append((step, view, game.moves[-1][1]))
    return decisions


def _step(game: AnyGame, move: str | None, seat: int | None) -> Step:
    view = game.view(seat)
    return Step(move, len(view.log), replace(view, log=()))
