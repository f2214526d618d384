"""What a seat's moves are worth, and its chance to win, so that the two never disagree."""

from functools import cached_property
from operator import attrgetter
from random import Random
from typing import Final

import numpy as np

from chieubai.contract.coaching import Option
from chieubai.contract.moves import Move
from chieubai.games.xito.betting import CALL, FOLD
from chieubai.games.xito.bots.baselines import cheapest_stay
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.strategy.reading import code_of, down_card, move_for
from chieubai.games.xito.strategy.spot import Spot
from chieubai.games.xito.view import XiToView

_PEOPLE_STRAY: Final = 0.03
"""Added to every down card's weight, since a player need not bet as the expert would."""


class Values:
    """A call that ends the betting is worth its chance of the pot, and no estimate is needed."""

    def __init__(self, spot: Spot, view: XiToView, rng: Random) -> None:
        self.showdown = Showdown(view)
        self._spot, self._view, self._rng, self._card = spot, view, rng, down_card(view)

    @cached_property
    def chance(self) -> float:
        """Against the hands that the betting suggests. The solver has its own reading of those."""
        showdown = self.showdown
        if showdown.call_ends_betting and not showdown.to_come and len(showdown.rivals) == 1:
            return showdown.chance_of_call(self._estimate(CALL))
        return showdown.chance(self._spot.position.ranges[0] + np.float32(_PEOPLE_STRAY), self._rng)

    def stakes(self, move: Move) -> float:
        if move == FOLD:
            return -self._view.seats[self._view.seat or 0].committed / self._view.stake
        if move == CALL and self.showdown.call_ends_betting:
            return self.showdown.worth_of_call(self.chance)
        return self._estimate(move)

    def best_of_each_kind(self) -> tuple[Option, ...]:
        """Of folding, staying and raising: the expert's likeliest first, and the rest by value.

        The moves of a sound mix are worth the same, so one that is estimated above the expert's
        likeliest is shown as its equal. A last call is plain arithmetic, which the expert's own
        leaning does not overrule.
        """
        view, card, (codes, mix) = self._view, self._card, self._spot.choice
        stay = code_of(cheapest_stay(view)[0])
        kinds = [kind for kind in (codes < stay, codes == stay, codes > stay) if kind.any()]
        kinds.sort(key=lambda kind: -mix[card, kind].sum())

        def option(code: int) -> Option:
            return Option(move := move_for(code, view), self.stakes(move))

        worth = attrgetter("stakes")
        first = option(int(codes[kinds[0]][mix[card, kinds[0]].argmax()]))
        others = [max(map(option, codes[kind].tolist()), key=worth) for kind in kinds[1:]]
        options = [first, *sorted(others, key=worth, reverse=True)]
        if self.showdown.call_ends_betting and not first.move.chips:
            first = max((each for each in options if not each.move.chips), key=worth)
        rest = (each for each in sorted(options, key=worth, reverse=True) if each is not first)
        return first, *(Option(each.move, min(each.stakes, first.stakes)) for each in rest)

    def _estimate(self, move: Move) -> float:
        return float(self._spot.values(code_of(move))[self._card]) / self._view.stake
