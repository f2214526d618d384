"""A game as one seat saw it, move by move."""

from collections import deque
from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from chieubai.contract.game import AnyGame, View
from chieubai.contract.moves import Move
from chieubai.records.record import Record

Choice: TypeAlias = tuple[int, View, Move]
"""A step, the view at it, and the move that was made on it."""


class Step(Struct, frozen=True):
    """The view after `move`, a record's line; the first step has none.

    Only the last step's view has a `log`. An earlier step's is its first `events` entries.
    """

    move: str | None
    events: int
    view: View


def steps_of(record: Record, seat: int | None, *, shown_by: Iterable[int] = ()) -> list[Step]:
    """For a record that hides no card and whose moves are all legal.

    `shown_by` are the seats that showed their secret cards after the game, which the last step has.
    """
    game = record.start()
    steps = [Step(None, len(game.log), _view_without_log(game, seat))]
    for line in record.moves:
        mover, move = line.split(" ", 1)
        events = steps[-1].events + len(game.apply(int(mover), move, is_recorded=True))
        steps.append(Step(line, events, _view_without_log(game, seat)))
    for each in shown_by:
        game.show(each)
    steps[-1] = replace(steps[-1], view=game.view(seat))
    return steps


def last_choices(record: Record, seat: int, most: int) -> list[Choice]:
    """The seat's last moves for which it had an alternative."""
    game, choices = record.start(), deque[tuple[int, int, View, Move]](maxlen=most)
    events = len(game.log)
    for step, line in enumerate(record.moves):
        mover, move = line.split(" ", 1)
        view = _view_without_log(game, seat) if int(mover) == seat else None
        caused = game.apply(int(mover), move, is_recorded=True)
        played = game.moves[-1][1]
        # A game from before the limit on length can have moves that are no longer offered.
        if view and len(view.moves) > 1 and any(played.verb == each.verb for each in view.moves):
            choices.append((step, events, view, played))
        events += len(caused)
    log = game.log
    return [(step, replace(view, log=log[:seen]), played) for step, seen, view, played in choices]


def _view_without_log(game: AnyGame, seat: int | None) -> View:
    """Copying the log at every step would take time in the square of the game's length."""
    return replace(game.common_view(), **game.own_fields(seat))
