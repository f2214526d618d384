"""The value of one to five cards."""

from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, TypeAlias, get_args

from chieubai.cards import DECK, RANKS, SUITS, Card
from chieubai.games.xito.rules import HAND_SIZE, SUIT_ORDERS, XiToRules

HandKind: TypeAlias = Literal[
    "high_card",
    "pair",
    "two_pairs",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "royal_flush",
]
HandValue: TypeAlias = int
"""Higher is better, and two hands from one deck never tie.

Its hexadecimal digits are the kind, five for the ranks in order of importance, and the suit.
"""

KINDS: Final[tuple[HandKind, ...]] = get_args(HandKind)
RANK: Final[dict[Card, int]] = {card: RANKS.index(card[0]) for card in DECK}

_ACE: Final = RANKS.index("A")
_KIND_BY_GROUPS: Final[dict[tuple[int, ...], HandKind]] = {
    (): "high_card",
    (2,): "pair",
    (2, 2): "two_pairs",
    (3,): "three_of_a_kind",
    (3, 2): "full_house",
    (4,): "four_of_a_kind",
}


# A hand's code is the sum of its cards' codes. Below bit 52 it has a bit for each card held,
# weakest first, and above that a hexadecimal digit for each rank's count.
_CODES: Final = {
    name: {card: (1 << order.index(card[1])) + (1 << 52) << 4 * RANK[card] for card in DECK}
    for name, order in SUIT_ORDERS.items()
}
_KIND_AND_LEADING_RANK: Final = 0xFF00000


def hand_value(cards: Sequence[Card], rules: XiToRules) -> HandValue:
    code, codes = 0, _CODES[rules.suits]
    for card in cards:
        code += codes[card]
    is_flush = (
        len(cards) == HAND_SIZE
        and cards[0][1] == cards[1][1] == cards[2][1] == cards[3][1] == cards[4][1]
    )
    value, leading_rank = _value_of_ranks(code >> 52, is_flush, rules.low_straight, rules.deck)
    if rules.ties == "suit":
        value &= _KIND_AND_LEADING_RANK
    suits_held = code >> 4 * leading_rank & 0xF
    return value + suits_held.bit_length()


def hand_kind(cards: Sequence[Card], rules: XiToRules) -> HandKind:
    return KINDS[hand_value(cards, rules) >> 24]


@cache
def _value_of_ranks(
    counts: int, is_flush: bool, low_straight: bool, deck: int
) -> tuple[HandValue, int]:
    """The value before suits, and the rank of the leading group."""
    sizes = [counts >> 4 * rank & 0xF for rank in range(len(RANKS))]
    groups = sorted(((size, rank) for rank, size in enumerate(sizes) if size), reverse=True)
    order = tuple(rank for _, rank in groups)
    kind = _KIND_BY_GROUPS[tuple(size for size, _ in groups if size > 1)]
    if len(order) == HAND_SIZE:
        lowest = len(RANKS) - deck // len(SUITS)
        is_low = low_straight and order[:2] == (_ACE, lowest + 3)
        if is_low or order[0] - order[-1] == HAND_SIZE - 1:
            top = order[1] if is_low else order[0]
            order = (top,)
            kind = (
                "straight" if not is_flush else "royal_flush" if top == _ACE else "straight_flush"
            )
        elif is_flush:
            kind = "flush"
    digits = "".join(f"{digit:x}" for digit in (KINDS.index(kind), *order))
    return int(digits.ljust(7, "0"), 16), order[0]
