"""Hints and reviews for Xì tố."""

from random import Random
from typing import Final

import numpy as np

from chieubai.bots.coaching import Comparison, Hint, Option, Reason
from chieubai.games.moves import Move
from chieubai.games.xito.bots.baselines import cheapest_stay
from chieubai.games.xito.bots.expert import ExpertXiToBot
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.coach.reasons import reason_for, reason_to_show
from chieubai.games.xito.strategy.reading import code_of, down_card, move_for
from chieubai.games.xito.strategy.spot import Spot
from chieubai.games.xito.view import XiToView

_PEOPLE_STRAY: Final = 0.03
"""Added to every down card's weight, since a player need not bet as the expert would."""


class Coach:
    def __init__(self) -> None:
        self._expert = ExpertXiToBot()

    def hint(self, view: XiToView, rng: Random) -> Hint:
        """The expert's likeliest move: a hint that changed at each tap would teach nothing."""
        if view.phase == "choose":
            move = view.moves[int(np.argmax(self._expert.chances_to_show(view)))]
            return Hint(move, reason=reason_to_show(view, move))
        spot, showdown = self._expert.reader.spot(view), Showdown(view)
        options, chance = _best_of_each_kind(spot, view), _chance_by_betting(spot, showdown, rng)
        return Hint(
            options[0].move,
            chance=showdown.chance(np.ones_like(spot.position.ranges[0]), rng),
            pot_odds=showdown.pot_odds,
            chance_by_betting=chance,
            options=options,
            reason=reason_for(options[0].move, showdown, chance),
        )

    def judge(self, view: XiToView, played: Move, rng: Random) -> Comparison | None:
        if view.phase == "choose" or view.seat is None:
            return None
        showdown = Showdown(view)
        if played.verb == "call" and not showdown.can_win_by_calling():
            lost = view.to_call / view.stake
            return Comparison(Move("fold"), lost, 0, Reason("cannot_win"), is_certain=True)
        spot, card, taken = self._expert.reader.spot(view), down_card(view), code_of(played)
        moves, mix = spot.choice
        # A move that the expert sometimes makes is no mistake.
        if mix[card, moves == taken].any():
            return None
        better = _best_of_each_kind(spot, view)[0]
        lost = better.stakes - float(spot.values(taken)[card]) / view.stake
        reason = reason_for(better.move, showdown, _chance_by_betting(spot, showdown, rng))
        return Comparison(better.move, lost, spot.margin / view.stake, reason=reason)


def _chance_by_betting(spot: Spot, showdown: Showdown, rng: Random) -> float:
    return showdown.chance(spot.position.ranges[0] + np.float32(_PEOPLE_STRAY), rng)


def _best_of_each_kind(spot: Spot, view: XiToView) -> tuple[Option, ...]:
    """Of folding, staying and raising: the expert's likeliest first, and then the rest by value.

    The moves of a sound mix are worth the same, so one that is estimated above the expert's
    likeliest is shown as its equal.
    """
    card, (moves, mix) = down_card(view), spot.choice
    stay = code_of(cheapest_stay(view)[0])
    kinds = [kind for kind in (moves < stay, moves == stay, moves > stay) if kind.any()]
    kinds.sort(key=lambda kind: -mix[card, kind].sum())

    def stakes(move: int) -> float:
        return float(spot.values(move)[card]) / view.stake

    first = int(moves[kinds[0]][mix[card, kinds[0]].argmax()])
    others = [max((stakes(move), move) for move in moves[kind].tolist()) for kind in kinds[1:]]
    most = stakes(first)
    return tuple(
        Option(move_for(move, view), min(worth, most))
        for worth, move in [(most, first), *sorted(others, reverse=True)]
    )
