"""Baselines that never look at the cards."""

from random import Random

from chieubai.contract.moves import Move
from chieubai.games.xito.view import XiToView


def wager_in(view: XiToView) -> Move | None:
    """The listed bet or raise, if there is one."""
    return view.moves[-1] if view.moves[-1].chips else None


def cheapest_stay(view: XiToView) -> tuple[Move, int]:
    """A check, a call, or else the minimum bet; and what it costs."""
    move = view.moves[1]
    return (move.sized(0), move.chips) if move.chips else (move, view.to_call)


class CallerBot:
    def choose(self, view: XiToView, rng: Random) -> Move:
        return cheapest_stay(view)[0]


class RaiserBot:
    def choose(self, view: XiToView, rng: Random) -> Move:
        wager = wager_in(view)
        return wager.sized(wager.max_chips) if wager else cheapest_stay(view)[0]
