from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from chieubai.games.xito.hands import hand_kind, hand_value
from chieubai.games.xito.rules import DECKS, XiToRules
from tests.games.xito_hands import HOUSE_RULES, hands_of

COUNTS = {
    "high_card": 53_040,
    "pair": 107_520,
    "two_pairs": 24_192,
    "three_of_a_kind": 10_752,
    "straight": 4_080,
    "flush": 208,
    "full_house": 1_344,
    "four_of_a_kind": 224,
    "straight_flush": 12,
    "royal_flush": 4,
}
WEAKEST_FIRST = list(COUNTS)
NUMBER = dict(zip("23456789TJQKA", range(2, 15), strict=True))
SUIT = {"spades": {"c": 0, "d": 1, "h": 2, "s": 3}, "hearts": {"s": 0, "c": 1, "d": 2, "h": 3}}
LOW_STRAIGHT = {28: [14, 11, 10, 9, 8], 32: [14, 10, 9, 8, 7], 52: [14, 5, 4, 3, 2]}
SHAPES = {
    (4, 1): "four_of_a_kind",
    (4,): "four_of_a_kind",
    (3, 2): "full_house",
    (3, 1): "three_of_a_kind",
    (3,): "three_of_a_kind",
    (2, 2): "two_pairs",
    (2, 1): "pair",
    (2,): "pair",
}


def plain_value(cards, rules):
    """The rules written out plainly, sharing nothing with the evaluator under test."""
    numbers = [NUMBER[card[0]] for card in cards]
    ranks = sorted(set(numbers), key=lambda n: (numbers.count(n), n), reverse=True)
    kind = SHAPES.get(tuple(numbers.count(n) for n in ranks[:2]), "high_card")
    if rules.low_straight and ranks == LOW_STRAIGHT[rules.deck]:
        ranks = [*ranks[1:], ranks[-1] - 1]
    is_straight = ranks == list(range(ranks[0], ranks[0] - 5, -1))
    if len(cards) == 5 and len({card[1] for card in cards}) == 1:
        kind = "flush" if not is_straight else "royal_flush" if ranks[0] == 14 else "straight_flush"
    elif is_straight:
        kind = "straight"
    suit = max(SUIT[rules.suits][card[1]] for card in cards if NUMBER[card[0]] == ranks[0])
    return WEAKEST_FIRST.index(kind), tuple(ranks if rules.ties == "ranks" else ranks[:1]), suit


def kinds_after_checking_order(size, rules):
    kinds, pairs = Counter(), set()
    for hand in hands_of(size, rules):
        plain, kind = plain_value(hand, rules), hand_kind(hand, rules)
        assert kind == WEAKEST_FIRST[plain[0]], hand
        kinds[kind] += 1
        pairs.add((plain, hand_value(hand, rules)))
    for lower, higher in pairwise(sorted(pairs)):
        assert lower[0] < higher[0]
        assert lower[1] < higher[1]
    return kinds


def test_every_hand_has_its_kind_and_its_place():
    assert sum(COUNTS.values()) == 201_376
    assert kinds_after_checking_order(5, XiToRules()) == COUNTS


def test_every_hand_with_the_low_straight_and_ties_by_suit():
    assert kinds_after_checking_order(5, HOUSE_RULES[1]) == COUNTS | {
        "high_card": 52_020,
        "straight": 5_100,
        "flush": 204,
        "straight_flush": 16,
    }


@pytest.mark.parametrize("rules", HOUSE_RULES[2:])
def test_other_decks_keep_the_order_of_hands(rules):
    kinds = kinds_after_checking_order(5, rules)
    assert set(kinds) == set(COUNTS)
    assert kinds["straight_flush"] >= 4 * (rules.deck // 4 - 5 + rules.low_straight)


@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_up_cards_make_no_straight_or_flush(size, rules):
    kinds = kinds_after_checking_order(size, rules)
    assert not any("straight" in kind or "flush" in kind for kind in kinds)


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_hands_from_one_deck_never_tie_in_any_card_order(rules):
    rng = Random(1)
    for _ in range(1000):
        cards = rng.sample(DECKS[rules.deck], 25)
        hands = [cards[at : at + 5] for at in range(0, 25, 5)]
        values = [hand_value(hand, rules) for hand in hands]
        assert len(set(values)) == 5
        assert values == [hand_value(sorted(hand), rules) for hand in hands]
