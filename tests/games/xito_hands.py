"""Xì tố hands to try an evaluator on."""

from itertools import combinations, combinations_with_replacement
from random import Random

from chieubai import XiTo
from chieubai.cards import RANKS, SUITS
from chieubai.games.xito.rules import XiToRules

HOUSE_RULES = [
    XiToRules(),
    XiToRules(low_straight=True, ties="suit"),
    XiToRules(low_straight=True, suits="hearts", deck=28),
    XiToRules(low_straight=True, deck=52),
    XiToRules(ties="suit", suits="hearts", deck=52),
]


def hands_of(size, rules):
    """Every hand of a short deck. Of the full one, every choice of ranks, in some of its suits."""
    if rules.deck < 52:
        yield from combinations(XiTo.deck_for({"deck": rules.deck}), size)
        return
    rng = Random(size)
    for ranks in combinations_with_replacement(RANKS, size):
        counts = {rank: ranks.count(rank) for rank in ranks}
        for _ in range(4 * (max(counts.values()) <= 4)):
            yield [rank + suit for rank, n in counts.items() for suit in rng.sample(SUITS, n)]
        if len(counts) == size:
            yield from ([rank + suit for rank in ranks] for suit in SUITS)
