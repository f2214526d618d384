"""The ways to split a hand into sets. Suits never matter, so a hand is its sorted ranks."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Final, TypeAlias

from chieubai.cards import Card
from chieubai.games.samloc.sets import RANK, SETS, CardSet

Ranks: TypeAlias = tuple[int, ...]
Split: TypeAlias = tuple[CardSet, ...]

_GROUPS: Final = {each.ranks: each for each in SETS if each.kind != "straight"}
_STRAIGHTS: Final = [(frozenset(each.ranks), each) for each in SETS if each.kind == "straight"]


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted([RANK[card] for card in cards]))


def without(hand: Ranks, played: Iterable[int]) -> Ranks:
    rest = list(hand)
    for rank in played:
        rest.remove(rank)
    return tuple(rest)


@lru_cache(maxsize=1024)
def splits(hand: Ranks, low_straights: bool) -> list[Split]:
    """Every choice of straights, each with the other cards grouped by rank."""
    straights = [entry for entry in _STRAIGHTS if low_straights or not entry[1].is_low_straight]
    return _split_further(hand, straights)


def _split_further(hand: Ranks, straights: list[tuple[frozenset[int], CardSet]]) -> list[Split]:
    held = set(hand)
    straights = [entry for entry in straights if entry[0] <= held]
    found = [tuple([_GROUPS[tuple(group)] for _, group in groupby(hand)])]
    for index, (ranks, straight) in enumerate(straights):
        # Earlier straights are left out so that each choice comes up once.
        rests = _split_further(without(hand, ranks), straights[index:])
        found += [(straight, *rest) for rest in rests]
    return found
