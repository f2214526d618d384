"""A Xì tố bot that weighs its chance to win against the pot odds."""

from random import Random
from typing import Final

from chieubai.contract.moves import Move
from chieubai.games.xito.bots.baselines import cheapest_stay, wager_in
from chieubai.games.xito.bots.equity import chance_to_win
from chieubai.games.xito.hands import RANK
from chieubai.games.xito.view import XiToView

_VALUE_BET: Final = 0.6
_VALUE_RAISE: Final = 0.72
_BLUFF_RATE: Final = 0.1
_POT_SHARES: Final = (0.5, 0.75, 1.0)
_RESPECT_PER_RAISE: Final = 0.35
_RESPECT_PER_POT_BET: Final = 0.15
_NEAR_CERTAIN: Final = 0.9


class NormalXiToBot:
    def choose(self, view: XiToView, rng: Random) -> Move:
        if view.phase == "choose":
            # The lower card goes up, so that the better one pairs unseen.
            return min(view.moves, key=lambda move: RANK[move.cards[0]])
        chance = chance_to_win(view, rng) ** _respect(view)

        wager = wager_in(view)
        if wager and (_has_value(view, chance) or _bluffs(view, rng)):
            share = 1.0 if chance > _NEAR_CERTAIN else rng.choice(_POT_SHARES)
            return wager.sized(round(share * (view.pot + view.to_call)))
        stay, cost = cheapest_stay(view)
        return stay if chance * (_winnable(view, cost) + cost) >= cost else Move("fold")


def _respect(view: XiToView) -> float:
    """A power that lowers the chance: those who raise or bet big hold better than random cards."""
    raises = sum(event.kind == "raise" and event.seat != view.seat for event in view.log)
    pot_share = min(view.to_call / (view.pot - view.to_call), 1)
    return 1 + _RESPECT_PER_RAISE * raises + _RESPECT_PER_POT_BET * pot_share


def _has_value(view: XiToView, chance: float) -> bool:
    return chance > (_VALUE_RAISE if view.price else _VALUE_BET)


def _bluffs(view: XiToView, rng: Random) -> bool:
    """Now and then, as the first to bet, against few opponents who are all able to fold."""
    still_in = [seat for seat in view.seats if not seat.folded]
    if view.price or len(still_in) > 3 or any(seat.all_in for seat in still_in):
        return False
    return rng.random() < _BLUFF_RATE


def _winnable(view: XiToView, cost: int) -> int:
    """The part of the pot that the seat would play for; a short stack cannot win it all."""
    assert view.seat is not None
    reach = view.seats[view.seat].committed + cost
    return sum(min(seat.committed, reach) for seat in view.seats)
