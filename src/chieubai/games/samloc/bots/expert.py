"""The Sâm lốc expert: a trained network, and a search for sâm."""

from collections.abc import Sequence
from random import Random
from typing import Final

from chieubai.bot_kit import network
from chieubai.contract.moves import Move
from chieubai.games.samloc.bots import WEIGHTS
from chieubai.games.samloc.bots.sam import SamPlanner, worth_of_sam
from chieubai.games.samloc.game import DECLARE, DECLINE
from chieubai.games.samloc.simulator.bridge import code_of, game_from, guess_deals
from chieubai.games.samloc.simulator.policy import best_move, evaluate, new_workspace
from chieubai.games.samloc.view import SamLocView

_GLANCE: Final = 100
_WORST_GLANCE_ERROR: Final = 0.25
"""Five standard errors of a chance from that many guesses."""


class ExpertSamLocBot:
    def __init__(self) -> None:
        self.workspace = new_workspace(network.load(WEIGHTS))

    def choose(self, view: SamLocView, rng: Random) -> Move:
        if len(view.moves) == 1:
            return view.moves[0]
        if view.phase == "window":
            return DECLARE if self._should_declare(view, rng) else DECLINE
        if view.declarer is None:
            code = best_move(self.workspace, game_from(view))
            return next(move for move in view.moves if code_of(move) == code)
        return SamPlanner.guessing(view, rng).best_lead() if view.is_lead else view.moves[0]

    def _should_declare(self, view: SamLocView, rng: Random) -> bool:
        (declining,) = self.estimate(view, [DECLINE])
        # Most hands are hopeless, and a glance shows that in a quarter of the time.
        glance = SamPlanner(view, guess_deals(view, _GLANCE, Random(0))).chance()
        if worth_of_sam(view, glance + _WORST_GLANCE_ERROR) < declining:
            return False
        return worth_of_sam(view, SamPlanner.guessing(view, rng).chance()) > declining

    def estimate(self, view: SamLocView, moves: Sequence[Move]) -> list[float]:
        """The stakes still to come after each move, by the network, in a game without a sâm."""
        assert view.seat is not None
        self.workspace.moves[: len(moves)] = [code_of(move) for move in moves]
        evaluate(self.workspace, game_from(view), view.seat, len(moves))
        return [float(value) for value in self.workspace.values[: len(moves)]]
