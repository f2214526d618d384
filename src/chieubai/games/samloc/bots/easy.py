"""A Sâm lốc beginner, who knows the penalties but neither plans nor counts cards."""

from random import Random
from typing import Final

from chieubai.contract.moves import Move
from chieubai.games.samloc.bots.baselines import GreedyBot
from chieubai.games.samloc.view import SamLocView

_WHIM: Final = 0.2


class EasySamLocBot:
    def choose(self, view: SamLocView, rng: Random) -> Move:
        move = GreedyBot().choose(view, rng)
        if view.phase == "window" or len(move.cards) == len(view.hand):
            return move
        warned = [caution.move for caution in view.cautions]
        safe = [each for each in view.moves if each.cards and each not in warned]
        return rng.choice(safe) if safe and (move in warned or rng.random() < _WHIM) else move
