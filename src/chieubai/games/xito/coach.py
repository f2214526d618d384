"""Hints and reviews for Xì tố."""

from random import Random
from typing import Final

import numpy as np

from chieubai.bots import network
from chieubai.bots.coaching import Comparison, Hint, compare
from chieubai.bots.compiled import new_rng
from chieubai.games.moves import Move
from chieubai.games.xito.bots import WEIGHTS
from chieubai.games.xito.bots.baselines import cheapest_stay
from chieubai.games.xito.bots.expert import ExpertXiToBot
from chieubai.games.xito.bots.odds import showdown_chance
from chieubai.games.xito.simulator.bridge import code_of, game_from, move_for, opening_of
from chieubai.games.xito.simulator.policy import UNAVAILABLE, new_workspace, weigh_for_play
from chieubai.games.xito.simulator.ranges import read_ranges, try_moves
from chieubai.games.xito.view import XiToView

_DEALS_TO_CHOOSE: Final = 400
_DEALS_TO_MEASURE: Final = 1500
_WORDS_FOR_A_SHOWN_CHANCE: Final = 160


class Coach:
    def __init__(self) -> None:
        self._workspace = new_workspace(network.load(WEIGHTS), words=4)
        self._expert = ExpertXiToBot()

    def hint(self, view: XiToView, rng: Random) -> Hint:
        """The expert's likeliest move: a hint that changed at each tap would teach nothing."""
        if view.phase == "choose":
            return Hint(self._expert.choose(view, rng))
        workspace = self._expert.workspace
        workspace.stamps.fill(0)
        weigh_for_play(workspace, game_from(view), new_rng(rng.getrandbits(64)))
        move, cost = (
            move_for(workspace.moves[workspace.chances.argmax()], view),
            cheapest_stay(view)[1],
        )
        chance = showdown_chance(view, rng, _WORDS_FOR_A_SHOWN_CHANCE)
        return Hint(move, chance, cost / (view.pot + cost))

    def judge(self, view: XiToView, played: Move, rng: Random) -> Comparison | None:
        if view.phase == "choose" or view.seat is None:
            return None
        workspace, sim_rng, taken = self._workspace, new_rng(rng.getrandbits(64)), code_of(played)
        workspace.stamps.fill(0)
        game, moves = opening_of(view)
        ranges = read_ranges(workspace, game, moves, view.seat, sim_rng)
        weigh_for_play(workspace, game, sim_rng)
        # A move of the expert's own mix is no mistake, and one outside it is no advice.
        mix = workspace.moves[(workspace.moves != UNAVAILABLE) & (workspace.chances > 0)]
        if taken in mix:
            return None
        better = mix[
            try_moves(workspace, game, ranges, mix, _DEALS_TO_CHOOSE, sim_rng).mean(0).argmax()
        ]
        stakes = try_moves(
            workspace, game, ranges, np.array([better, taken]), _DEALS_TO_MEASURE, sim_rng
        )
        return compare(move_for(better, view), (stakes[:, 0] - stakes[:, 1]).tolist())
