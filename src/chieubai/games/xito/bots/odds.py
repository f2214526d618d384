"""The `odds` baseline."""

from random import Random
from typing import Final

from chieubai.bots.compiled import new_rng
from chieubai.games.moves import Move
from chieubai.games.xito.bots.baselines import cheapest_stay, wager_in
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.bridge import game_from
from chieubai.games.xito.simulator.equity import (
    ANY,
    chance,
    fight_duels,
    new_card_buffer,
    new_duels,
)
from chieubai.games.xito.view import XiToView

_WORDS: Final = 16
_STRONG: Final = 0.7


def showdown_chance(view: XiToView, rng: Random, words: int = _WORDS) -> float:
    """Against all still in, over 62 random deals of the unseen cards for each of the `words`."""
    assert view.seat is not None
    game, duels = game_from(view), new_duels(words)
    fight_duels(game, view.seat, duels, new_card_buffer(), new_rng(rng.getrandbits(64)))
    return chance(duels, ANY, int(game[sim.STILL_IN]) ^ 1 << view.seat)


class OddsBot:
    def choose(self, view: XiToView, rng: Random) -> Move:
        stay, cost = cheapest_stay(view)
        if view.phase == "choose":
            return stay
        to_win, wager = showdown_chance(view, rng), wager_in(view)
        if to_win > _STRONG and wager:
            return wager.sized(view.pot)
        return stay if to_win >= cost / (view.pot + cost) else Move("fold")
