"""Hints and reviews for Xì tố."""

from random import Random
from typing import Final

import numpy as np

from chieubai.bots.coaching import Hint, Verdict, verdict_from
from chieubai.bots.compiled import network
from chieubai.bots.compiled.core import new_luck
from chieubai.bots.compiled.xito.bridge import code_of, game_from, move_for, opening_of
from chieubai.bots.compiled.xito.policy import UNAVAILABLE, new_mind, weigh_for_play
from chieubai.bots.compiled.xito.ranges import read_ranges, try_moves
from chieubai.bots.xito.expert import ExpertXiToBot
from chieubai.bots.xito.odds import showdown_chance
from chieubai.bots.xito.plain import cheapest_stay
from chieubai.games.moves import Move
from chieubai.games.xito.view import XiToView

_DEALS_TO_CHOOSE: Final = 400
_DEALS_TO_MEASURE: Final = 1500
_WORDS_FOR_A_SHOWN_CHANCE: Final = 160


class Coach:
    def __init__(self) -> None:
        self._mind = new_mind(network.load("xito"), words=4)
        self._expert = ExpertXiToBot()

    def hint(self, view: XiToView, rng: Random) -> Hint:
        """The expert's likeliest move: a hint that changed at each tap would teach nothing."""
        if view.phase == "choose":
            return Hint(self._expert.choose(view, rng))
        mind = self._expert.mind
        mind.stamps.fill(0)
        weigh_for_play(mind, game_from(view), new_luck(rng.getrandbits(64)))
        move, cost = move_for(mind.moves[mind.chances.argmax()], view), cheapest_stay(view)[1]
        chance = showdown_chance(view, rng, _WORDS_FOR_A_SHOWN_CHANCE)
        return Hint(move, chance, cost / (view.pot + cost))

    def judge(self, view: XiToView, played: Move, rng: Random) -> Verdict | None:
        if view.phase == "choose" or view.seat is None:
            return None
        mind, luck, taken = self._mind, new_luck(rng.getrandbits(64)), code_of(played)
        mind.stamps.fill(0)
        game, moves = opening_of(view)
        ranges = read_ranges(mind, game, moves, view.seat, luck)
        weigh_for_play(mind, game, luck)
        # A move of the expert's own mix is no mistake, and one outside it is no advice.
        mix = mind.moves[(mind.moves != UNAVAILABLE) & (mind.chances > 0)]
        if taken in mix:
            return None
        better = mix[try_moves(mind, game, ranges, mix, _DEALS_TO_CHOOSE, luck).mean(0).argmax()]
        stakes = try_moves(mind, game, ranges, np.array([better, taken]), _DEALS_TO_MEASURE, luck)
        return verdict_from(move_for(better, view), (stakes[:, 0] - stakes[:, 1]).tolist())
