"""The Xì tố expert: its strategy gives a mix of moves, and luck picks one."""

from random import Random

from chieubai.contract.moves import Move
from chieubai.games.xito.strategy import weights
from chieubai.games.xito.strategy.cards import ranks_of
from chieubai.games.xito.strategy.reading import Reader, down_card, move_for
from chieubai.games.xito.view import XiToView


class ExpertXiToBot:
    def __init__(self) -> None:
        self.reader = Reader(weights.load())

    def choose(self, view: XiToView, rng: Random) -> Move:
        if view.phase == "choose":
            return rng.choices(view.moves, self.chances_to_show(view))[0]
        moves, mix = self.reader.spot(view).choice
        return move_for(rng.choices(moves.tolist(), mix[down_card(view)].tolist())[0], view)

    def chances_to_show(self, view: XiToView) -> tuple[float, float]:
        """For each of the view's two moves."""
        first, second = ranks_of([move.cards[0] for move in view.moves], view.rules)
        chance = float(self.reader.shows(view)[first, second])
        return chance, 1 - chance
