"""The Xì tố expert: a trained network gives a mix of moves, and luck picks one."""

from random import Random
from typing import Final

from chieubai.bots import network
from chieubai.bots.compiled import new_rng
from chieubai.games.moves import Move
from chieubai.games.xito.bots import WEIGHTS
from chieubai.games.xito.hands import RANK
from chieubai.games.xito.simulator.bridge import game_from, move_for
from chieubai.games.xito.simulator.policy import expert_move, new_workspace
from chieubai.games.xito.view import XiToView

WORDS: Final = 12
_SHOWS_THE_HIGHER: Final = 0.25
"""Mostly the better card stays hidden, but not so surely that the up card gives it away."""


class ExpertXiToBot:
    def __init__(self) -> None:
        self.workspace = new_workspace(network.load(WEIGHTS), WORDS)

    def choose(self, view: XiToView, rng: Random) -> Move:
        if view.phase == "choose":
            lower, higher = sorted(view.moves, key=lambda move: RANK[move.cards[0]])
            return higher if rng.random() < _SHOWS_THE_HIGHER else lower
        # Kept estimates would make the move depend on earlier calls, and not on the seed alone.
        self.workspace.stamps.fill(0)
        code = expert_move(self.workspace, game_from(view), new_rng(rng.getrandbits(64)))
        return move_for(code, view)
