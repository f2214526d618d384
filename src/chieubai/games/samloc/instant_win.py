"""Ăn trắng: hands that win at the deal."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, get_args

from chieubai.cards import is_red
from chieubai.games.samloc.hand import Hand
from chieubai.games.samloc.rules import SamLocRules
from chieubai.games.samloc.sets import classify

InstantWin: TypeAlias = Literal[
    "ten_straight", "four_twos", "one_colour", "three_triples", "five_pairs"
]
_BEST_FIRST: Final[tuple[InstantWin, ...]] = get_args(InstantWin)


def instant_win_kind(hand: Hand, rules: SamLocRules) -> InstantWin | None:
    counts = [len(group) for group in hand.by_rank.values()]
    straight = classify(hand.cards)
    if straight and (rules.low_straights or not straight.is_low_straight):
        return "ten_straight"
    if hand.twos == 4:
        return "four_twos"
    if len({is_red(card) for card in hand.cards}) == 1:
        return "one_colour"
    if sum(count >= 3 for count in counts) == 3:
        return "three_triples"
    if sum(count // 2 for count in counts) == 5:
        return "five_pairs"
    return None


def find_instant_win(
    hands: Sequence[Hand], first: int, rules: SamLocRules
) -> tuple[int, InstantWin] | None:
    """The seat with the best kind; among equals, the earliest from the first lead."""
    seats = [(first + step) % len(hands) for step in range(len(hands))]
    found = [(seat, kind) for seat in seats if (kind := instant_win_kind(hands[seat], rules))]
    return min(found, key=lambda entry: _BEST_FIRST.index(entry[1]), default=None)
