"""The `odds` baseline."""

from random import Random
from typing import Final

from chieubai.bot_kit.compiled import new_rng
from chieubai.contract.moves import Move
from chieubai.games.xito.bots.baselines import cheapest_stay, wager_in
from chieubai.games.xito.simulator.bridge import game_from
from chieubai.games.xito.simulator.equity import showdown_chance
from chieubai.games.xito.view import XiToView

_DEALS: Final = 992
_STRONG: Final = 0.7


class OddsBot:
    def choose(self, view: XiToView, rng: Random) -> Move:
        stay, cost = cheapest_stay(view)
        if view.phase == "choose":
            return stay
        assert view.seat is not None
        to_win = showdown_chance(game_from(view), view.seat, _DEALS, new_rng(rng.getrandbits(64)))
        wager = wager_in(view)
        if to_win > _STRONG and wager:
            return wager.sized(view.pot)
        return stay if to_win >= cost / (view.pot + cost) else Move("fold")
