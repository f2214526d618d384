"""Card counting: how likely the opponents are to beat a set."""

from functools import cache
from math import comb, prod
from typing import Final

from chieubai.games.samloc.rules import SamLocRules
from chieubai.games.samloc.sets import RANK, RANK_ORDER, SETS, CardSet, beats
from chieubai.games.samloc.view import SamLocView

_COPIES: Final = 4


class Unseen:
    """The cards that a seat has not seen, whether in other hands or never dealt."""

    def __init__(self, view: SamLocView) -> None:
        self._rules = view.rules
        self._copies = [_COPIES] * len(RANK_ORDER)
        for card in (*view.hand, *[card for event in view.log for card in event.cards]):
            self._copies[RANK[card]] -= 1
        self._hand_sizes = [size for seat, size in enumerate(view.counts) if seat != view.seat]
        self._safety: dict[CardSet, float] = {}

    def safety(self, card_set: CardSet) -> float:
        """Roughly the chance that no opponent can beat the set; exactly 1 only if none can."""
        if card_set not in self._safety:
            self._safety[card_set] = self._estimate_safety(card_set)
        return self._safety[card_set]

    def _estimate_safety(self, card_set: CardSet) -> float:
        copies, total, safety = self._copies, sum(self._copies), 1.0
        for held in self._hand_sizes:
            for threat in _threats(card_set, self._rules):
                if threat.size > held:
                    continue
                if threat.kind == "straight":
                    has_one = _chances_to_hold(1, held, total)
                    safety *= 1 - prod([has_one[copies[rank]] for rank in threat.ranks])
                else:
                    has_enough = _chances_to_hold(threat.size, held, total)
                    safety *= 1 - has_enough[copies[threat.strength]]
        return safety


def _threats(card_set: CardSet, rules: SamLocRules) -> list[CardSet]:
    # Keyed by the one rule that matters, so that odd tables cannot grow the cache.
    return _sets_above(card_set, rules.quad_beats_pair_of_twos)


@cache
def _sets_above(card_set: CardSet, quad_beats_pair_of_twos: bool) -> list[CardSet]:
    rules = SamLocRules(quad_beats_pair_of_twos=quad_beats_pair_of_twos)
    return [other for other in SETS if beats(other, card_set, rules)]


@cache
def _chances_to_hold(wanted: int, held: int, total: int) -> list[float]:
    """By a rank's unseen copies: the chance that `held` of `total` cards include `wanted`."""
    return [
        sum(
            comb(copies, hits) * comb(total - copies, held - hits)
            for hits in range(wanted, min(copies, held) + 1)
        )
        / comb(total, held)
        for copies in range(_COPIES + 1)
    ]
