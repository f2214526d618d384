"""The `random` baseline."""

from random import Random

from chieubai.contract.game import View
from chieubai.contract.moves import Move


class RandomBot:
    avoided: tuple[str, ...] = ()

    def choose(self, view: View, rng: Random) -> Move:
        move = rng.choice([move for move in view.moves if move.verb not in self.avoided])
        return move.sized(rng.randint(move.chips, move.max_chips)) if move.chips else move
