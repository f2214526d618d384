"""Hints and reviews for Xì tố."""

from random import Random

import numpy as np

from chieubai.contract.coaching import Comparison, Hint, explain_best
from chieubai.contract.moves import Move
from chieubai.games.xito.betting import CALL, FOLD
from chieubai.games.xito.bots.expert import ExpertXiToBot
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.coach.reasons import explain
from chieubai.games.xito.coach.values import Values
from chieubai.games.xito.strategy.reading import code_of, down_card
from chieubai.games.xito.view import XiToView


class Coach:
    def __init__(self) -> None:
        self._expert = ExpertXiToBot()

    def hint(self, view: XiToView, rng: Random) -> Hint:
        """The expert's likeliest move: a hint that changed at each tap would teach nothing."""
        if view.phase == "choose":
            place = int(np.argmax(self._expert.chances_to_show(view)))
            move, other = view.moves[place], view.moves[1 - place]
            return Hint(move, reason=explain(view, move, other, 0, None))
        spot = self._expert.reader.spot(view)
        values = Values(spot, view, rng)
        options, showdown = values.best_of_each_kind(), values.showdown
        return Hint(
            options[0].move,
            chance=showdown.chance(np.ones_like(spot.position.ranges[0]), rng),
            pot_odds=showdown.pot_odds,
            chance_by_betting=values.chance,
            options=options,
            reason=explain_best(explain, view, options, values.chance),
            ends_betting=showdown.call_ends_betting,
        )

    def judge(self, view: XiToView, played: Move, rng: Random) -> Comparison | None:
        if view.phase == "choose" or view.seat is None:
            return None
        if played == CALL and not Showdown(view).can_win_by_calling():
            lost = view.to_call / view.stake
            return Comparison(FOLD, lost, 0, explain(view, FOLD, CALL, lost, 0), is_certain=True)
        spot = self._expert.reader.spot(view)
        moves, mix = spot.choice
        # A move that the expert sometimes makes is no mistake.
        if mix[down_card(view), moves == code_of(played)].any():
            return None
        values = Values(spot, view, rng)
        better = values.best_of_each_kind()[0]
        if better.move == played:
            return None
        lost = better.stakes - values.stakes(played)
        reason = explain(view, better.move, played, lost, values.chance)
        return Comparison(better.move, lost, spot.margin / view.stake, reason=reason)
