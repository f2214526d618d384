"""A Xì tố beginner, who likes to see the next card and bets only what they hold."""

from random import Random
from typing import Final

from chieubai.contract.moves import Move
from chieubai.games.xito.bots.baselines import cheapest_stay, wager_in
from chieubai.games.xito.hands import KINDS
from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.view import XiToView

_CURIOSITY: Final = 0.6


class EasyXiToBot:
    def choose(self, view: XiToView, rng: Random) -> Move:
        if view.phase == "choose":
            return rng.choice(view.moves)
        assert view.seat is not None
        kinds = [-1 if s.folded else KINDS.index(s.hand or "high_card") for s in view.seats]
        own, wager = kinds.pop(view.seat), wager_in(view)
        stay, cost = cheapest_stay(view)
        if own > max(kinds) and wager and not view.price:
            return wager.sized(view.pot // 2)
        has_hope = len(view.seats[view.seat].up) + 1 < HAND_SIZE and rng.random() < _CURIOSITY
        return stay if own >= max(kinds) or has_hope or not cost else Move("fold")
