"""What the other seats may hold against a set, in plain Python, since the server asks too.

Each of a fixed number of guessed deals is one bit of an integer, so all are tried at once.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import accumulate
from operator import and_, or_
from random import Random
from typing import Final

from chieubai.cards import DECK
from chieubai.games.samloc.sets import RANK, SETS, CardSet, beats
from chieubai.games.samloc.view import SamLocView

_DEALS: Final = 1000
_EVERY_DEAL: Final = (1 << _DEALS) - 1
_NEEDS: Final = {each: Counter(each.ranks).items() for each in SETS}


class Threats:
    def __init__(self, view: SamLocView) -> None:
        seen = {*view.hand, *(card for event in view.log for card in event.cards)}
        unseen = [RANK[card] for card in DECK if card not in seen]
        self._view, self._copies = view, Counter(unseen)
        self.rivals = tuple(seat for seat in range(len(view.counts)) if seat != view.seat)
        cuts = [0, *accumulate(view.counts[seat] for seat in self.rivals)]
        self._holds = {
            seat: _holdings(unseen, cuts[at], cuts[at + 1]) for at, seat in enumerate(self.rivals)
        }
        self._beaten: dict[tuple[CardSet, int], int | None] = {}

    def can_beat(self, card_set: CardSet, seats: Iterable[int]) -> bool:
        """Whether any unseen cards at all would let one of them."""
        return any(self._deals_beaten(card_set, seat) is not None for seat in seats)

    def survivals(self, card_set: CardSet, seats: Iterable[int]) -> int:
        """The deals in which none of them could."""
        beaten = (self._deals_beaten(card_set, seat) or 0 for seat in seats)
        return _EVERY_DEAL & ~reduce(or_, beaten, 0)

    def _deals_beaten(self, card_set: CardSet, seat: int) -> int | None:
        if (card_set, seat) not in self._beaten:
            holds, view = self._holds[seat], self._view
            found = [
                reduce(and_, (holds[need] for need in _NEEDS[each]))
                for each in SETS
                if each.size <= view.counts[seat]
                and beats(each, card_set, view.rules)
                and all(self._copies[rank] >= copies for rank, copies in _NEEDS[each])
            ]
            self._beaten[card_set, seat] = reduce(or_, found) if found else None
        return self._beaten[card_set, seat]


def share_of(survivals: Iterable[int]) -> float:
    """Of the deals, those that are among all of these."""
    return reduce(and_, survivals, _EVERY_DEAL).bit_count() / _DEALS


def _holdings(unseen: Sequence[int], start: int, stop: int) -> Counter[tuple[int, int]]:
    """By a rank and a number of copies, the deals with that many between two places in the deck."""
    holds = Counter({(rank, 0): _EVERY_DEAL for rank in unseen})
    for rank, before in zip(unseen, _shuffles(len(unseen)), strict=True):
        for copies in (4, 3, 2, 1):
            holds[rank, copies] |= holds[rank, copies - 1] & before[stop] & ~before[start]
    return holds


@cache
def _shuffles(cards: int) -> list[list[int]]:
    """For each card and each place in the deck, the deals in which it lies before that place."""
    rng, lies_at = Random(0), [[0] * cards for _ in range(cards)]
    for deal in range(_DEALS):
        for place, card in enumerate(rng.sample(range(cards), cards)):
            lies_at[card][place] |= 1 << deal
    return [[0, *accumulate(places, or_)] for places in lies_at]
