"""Whether cards may be played, and why not."""

from collections.abc import Sequence

from chieubai.cards import Card, show_cards
from chieubai.errors import IllegalMoveError, quote
from chieubai.games.samloc.hand import Hand
from chieubai.games.samloc.rules import SamLocRules
from chieubai.games.samloc.sets import RANK, CardSet, classify, sort_cards


def read_set(seat: int, hand: Hand, cards: Sequence[Card], rules: SamLocRules) -> CardSet:
    """The set that the seat makes of these cards. Raises `IllegalMoveError` if there is none."""
    for card in cards:
        if card not in hand.cards:
            raise IllegalMoveError("card_not_held", f"seat {seat} does not hold {quote(card)}")
    if len(cards) > 1 and len(set(cards)) != len(cards):
        raise IllegalMoveError("card_repeated", "one card cannot be played twice")
    card_set = classify(cards)
    if card_set is None:
        raise IllegalMoveError(
            "not_a_set",
            f"{show_cards(cards) or 'nothing'} is no single, pair, triple, "
            "four of a kind or straight",
        )
    if not rules.low_straights and card_set.is_low_straight:
        raise IllegalMoveError("not_a_set", "at this table straights run from 3 to A only")
    return card_set


def cannot_beat(
    card_set: CardSet, cards: Sequence[Card], top: CardSet, top_cards: Sequence[Card]
) -> IllegalMoveError:
    if (card_set.kind, card_set.size) != (top.kind, top.size):
        return IllegalMoveError("wrong_kind", f"{card_set} cannot beat {top}")
    return IllegalMoveError(
        "too_low", f"{show_cards(cards)} does not rank above {show_cards(top_cards)}"
    )


def in_reading_order(cards: Sequence[Card], card_set: CardSet) -> tuple[Card, ...]:
    if card_set.is_low_straight:
        return tuple(sorted(cards, key=lambda card: card_set.ranks.index(RANK[card])))
    return tuple(cards if len(cards) == 1 else sort_cards(cards))
