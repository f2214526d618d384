"""Sets Sâm lốc puzzles. Moves are measured by playing them out on guesses at the hidden cards."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Final

from chieubai.cards import Card
from chieubai.contract.bot import Bot
from chieubai.contract.coaching import STANDARD_ERRORS
from chieubai.contract.moves import Move
from chieubai.contract.puzzles import CLEAR_MARGIN, Deal, Quota, Shelf, Worth
from chieubai.games.samloc.bots.expert import ExpertSamLocBot
from chieubai.games.samloc.bots.normal import NormalSamLocBot
from chieubai.games.samloc.bots.sam import SamPlanner, worth_of_sam
from chieubai.games.samloc.coach.values import value_moves
from chieubai.games.samloc.game import DECLARE, PASS, SamLoc
from chieubai.games.samloc.sets import RANK, TWO
from chieubai.games.samloc.simulator.bridge import code_of, guess_deals
from chieubai.games.samloc.view import SamLocView

_STAKE: Final = 10
_FIRST_DEALS: Final = 150
_SECOND_DEALS: Final = 1000
_SAM_DEALS: Final = 2000, 8000
"""A sâm swings by far more than a move does."""
_TEMPTING: Final = 0.3
"""A sâm that holds less often than this tempts nobody."""
_ENDGAME_CARDS: Final = 5
_EARLY_SHARE: Final = 0.2

_QUOTAS: Final = {
    Shelf("sam", "declare"): Quota(60, 60),
    Shelf("sam", "decline"): Quota(60, 60),
    Shelf("guard", "any"): Quota(120, 40),
    Shelf("twos", "spend"): Quota(60, 20),
    Shelf("twos", "keep"): Quota(60, 20),
    Shelf("endgame", "any"): Quota(120, 40),
    Shelf("shape", "any"): Quota(120, 40),
}


class Setter:
    quotas: Mapping[Shelf, Quota] = _QUOTAS

    def __init__(self) -> None:
        self._expert = ExpertSamLocBot()
        self.bots: Sequence[Bot] = NormalSamLocBot(), self._expert

    def deal(self, rng: Random) -> Deal:
        players = rng.choice((2, 3, 4, 4, 4))
        return Deal(_STAKE, SamLoc.draw_hands(players, rng, {}), first=rng.randrange(players))

    def swaps(self, view: SamLocView, rng: Random) -> list[tuple[Card, Card]]:
        return []

    def propose(self, view: SamLocView, rng: Random) -> tuple[Shelf, Move] | None:
        if view.phase == "window":
            if SamPlanner(view, guess_deals(view, _FIRST_DEALS, rng)).chance() < _TEMPTING:
                return None
            answer = self._expert.choose(view, rng)
            return Shelf("sam", answer.verb), answer
        # Where the controls warn of every move but one, there is nothing to find.
        warned = {caution.move for caution in view.cautions}
        if view.declarer is not None or len(view.moves) - len(warned) < 2:
            return None
        # Otherwise nearly every puzzle would be a game's first move.
        if len(view.hand) > _ENDGAME_CARDS and rng.random() > _EARLY_SHARE:
            return None
        values = dict(zip(view.moves, self._expert.estimate(view, view.moves), strict=True))
        best, second, *_ = sorted(values, key=values.__getitem__, reverse=True)
        if values[best] - values[second] < 1.5 * CLEAR_MARGIN:
            return None
        return _shelf_for(view, best, second), best

    def weigh(
        self, view: SamLocView, best: Move, rng: Random, deals: int = _SECOND_DEALS
    ) -> list[Worth]:
        moves = [best, *(move for move in view.moves if code_of(move) != code_of(best))]
        return [
            Worth(move, value.stakes, value.loss, STANDARD_ERRORS * value.loss_error)
            for move, value in zip(moves, value_moves(view, moves, rng, deals), strict=True)
        ]

    def trials(self, view: SamLocView, best: Move, rng: Random) -> Iterator[list[Worth]]:
        first, second = _SAM_DEALS if view.phase == "window" else (_FIRST_DEALS, _SECOND_DEALS)
        # The first only saves the cost of the second, so it is not held to its own doubt.
        yield [each._replace(doubt=0) for each in self.weigh(view, best, rng, first)]
        yield self.weigh(view, best, rng, second)

    def is_worth_setting(self, view: SamLocView, best: Move, rng: Random) -> bool:
        """Anybody would go out, and nobody wins with nothing but 2s."""
        return len(best.cards) < len(view.hand) and RANK[view.hand[0]] != TWO

    def chance(self, view: SamLocView, worths: Sequence[Worth], rng: Random) -> float | None:
        if view.phase != "window":
            return None
        (stakes,) = (each.stakes for each in worths if each.move == DECLARE)
        lost, won = worth_of_sam(view, 0), worth_of_sam(view, 1)
        return round((stakes - lost) / (won - lost), 3) if won > lost else None


def _shelf_for(view: SamLocView, best: Move, second: Move) -> Shelf:
    assert view.seat is not None
    if view.counts[(view.seat + 1) % len(view.counts)] == 1:
        return Shelf("guard", "any")
    if _spends_a_two(best):
        return Shelf("twos", "spend")
    is_kept = best == PASS or _spends_a_two(second)
    if is_kept and any(map(_spends_a_two, view.moves)):
        return Shelf("twos", "keep")
    return Shelf("endgame" if len(view.hand) <= _ENDGAME_CARDS else "shape", "any")


def _spends_a_two(move: Move) -> bool:
    return any(RANK[card] == TWO for card in move.cards)
