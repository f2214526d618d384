"""The value of one to five cards."""

from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, TypeAlias, get_args

from chieubai.cards import SUITS, Card
from chieubai.games.xito.rules import HAND_SIZE, XiToRules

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
HandValue: TypeAlias = tuple[int, ...]
"""Higher is better, and two hands from one deck never tie. It starts with the kind."""

KINDS: Final[tuple[HandKind, ...]] = get_args(HandKind)
RANK_ORDER: Final = "789TJQKA"
DECK: Final[tuple[Card, ...]] = tuple(rank + suit for rank in RANK_ORDER for suit in SUITS)
RANK: Final[dict[Card, int]] = {card: RANK_ORDER.index(card[0]) for card in DECK}

_ACE: Final = RANK_ORDER.index("A")
_LOW_STRAIGHT: Final = tuple(RANK_ORDER.index(rank) for rank in "AT987")
_KIND_BY_GROUPS: Final[dict[tuple[int, ...], HandKind]] = {
    (): "high_card",
    (2,): "pair",
    (2, 2): "two_pairs",
    (3,): "three_of_a_kind",
    (3, 2): "full_house",
    (4,): "four_of_a_kind",
}


def hand_value(cards: Sequence[Card], rules: XiToRules) -> HandValue:
    ranks = tuple(sorted([RANK[card] for card in cards]))
    is_flush = len(cards) == HAND_SIZE and len({card[1] for card in cards}) == 1
    value = _value_of_ranks(ranks, is_flush, rules.low_straight)
    leading_rank = RANK_ORDER[value[1]]
    # Suit letters sort as the suits rank: ♣ < ♦ < ♥ < ♠.
    suit = SUITS.index(max([card for card in cards if card[0] == leading_rank])[1])
    return (*value, suit) if rules.ties == "ranks" else (value[0], value[1], suit)


def hand_kind(cards: Sequence[Card], rules: XiToRules) -> HandKind:
    return KINDS[hand_value(cards, rules)[0]]


@cache
def _value_of_ranks(ranks: tuple[int, ...], is_flush: bool, low_straight: bool) -> HandValue:
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    order = tuple(rank for _, rank in groups)
    kind = _KIND_BY_GROUPS[tuple(size for size, _ in groups if size > 1)]
    if len(order) == HAND_SIZE:
        is_low = low_straight and order == _LOW_STRAIGHT
        if is_low or order[0] - order[-1] == HAND_SIZE - 1:
            top = order[1] if is_low else order[0]
            order = (top,)
            kind = (
                "straight" if not is_flush else "royal_flush" if top == _ACE else "straight_flush"
            )
        elif is_flush:
            kind = "flush"
    return (KINDS.index(kind), *order)
