"""The `random` and `greedy` baselines."""

from random import Random

from chieubai.bot_kit.random_bot import RandomBot
from chieubai.contract.moves import Move
from chieubai.games.samloc.game import DECLINE, PASS
from chieubai.games.samloc.sets import RANK, TWO
from chieubai.games.samloc.view import SamLocView


class RandomSamLocBot(RandomBot):
    avoided = ("declare",)


class GreedyBot:
    def choose(self, view: SamLocView, rng: Random) -> Move:
        if view.phase == "window":
            return DECLINE
        plays = [move for move in view.moves if move.cards]
        plays = [move for move in plays if not is_trap(view, move)] or plays * view.is_lead
        if not plays:
            return PASS
        # A listed set ends on its top card, A-2-3 included.
        move = min(plays, key=lambda move: (-len(move.cards), RANK[move.cards[-1]]))
        assert view.seat is not None
        if len(move.cards) == 1 and view.counts[(view.seat + 1) % len(view.counts)] == 1:
            return Move("play", view.hand[-1:])
        return move


def is_trap(view: SamLocView, move: Move) -> bool:
    """Whether the move goes out on 2s or leaves only 2s."""
    rest = [card for card in view.hand if card not in move.cards]
    return all(RANK[card] == TWO for card in rest or move.cards)
