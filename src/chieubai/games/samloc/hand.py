"""The cards that a seat holds, and the sets that it can make of them."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from chieubai.cards import Card
from chieubai.contract.moves import Move
from chieubai.games.samloc.rules import SamLocRules
from chieubai.games.samloc.sets import RANK, SETS, TWO, CardSet, sort_cards

_STRAIGHTS: Final = tuple(
    (sum(1 << rank for rank in card_set.ranks), card_set)
    for card_set in SETS
    if card_set.kind == "straight"
)


@cache
def _straights_in(rank_mask: int) -> tuple[CardSet, ...]:
    return tuple(straight for mask, straight in _STRAIGHTS if mask & rank_mask == mask)


@cache
def _plays_of_one_rank(cards: tuple[Card, ...]) -> tuple[Move, ...]:
    return tuple(Move("play", cards[:size]) for size in range(1, len(cards) + 1))


class Hand:
    __slots__ = ("_rank_mask", "by_rank", "cards")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = sort_cards(cards)
        self.by_rank: dict[int, tuple[Card, ...]] = {}
        self._rank_mask = 0
        for card in self.cards:
            rank = RANK[card]
            self.by_rank[rank] = self.by_rank.get(rank, ()) + (card,)  # noqa: RUF005
            self._rank_mask |= 1 << rank

    @property
    def highest_rank(self) -> int:
        return RANK[self.cards[-1]]

    @property
    def twos(self) -> int:
        return len(self.by_rank.get(TWO, ()))

    @property
    def quads_below_two(self) -> int:
        return sum(len(cards) == 4 and rank != TWO for rank, cards in self.by_rank.items())

    def remove(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.cards.remove(card)
            rank = RANK[card]
            group = self.by_rank[rank]
            if len(group) == 1:
                del self.by_rank[rank]
                self._rank_mask ^= 1 << rank
            else:
                at = group.index(card)
                self.by_rank[rank] = group[:at] + group[at + 1 :]

    def leaves_only_twos(self, cards: Iterable[Card]) -> bool:
        rest = set(self.cards).difference(cards)
        return bool(rest) and all(RANK[card] == TWO for card in rest)

    def leads(self, rules: SamLocRules) -> list[Move]:
        """Every set in the hand. Sets that differ only in suits are listed once."""
        plays: list[Move] = []
        for group in self.by_rank.values():
            plays += _plays_of_one_rank(group)
        for straight in _straights_in(self._rank_mask):
            if rules.low_straights or not straight.is_low_straight:
                plays.append(self._play_straight(straight))
        return plays

    def answers(self, top: CardSet, rules: SamLocRules) -> list[Move]:
        """The sets that beat `top`, lowest first."""
        size, strength = top.size, top.strength
        if top.kind == "straight":
            # A low straight beats only a lower one, so it needs no check against the rules.
            return [
                self._play_straight(straight)
                for straight in _straights_in(self._rank_mask)
                if straight.size == size and straight.strength > strength
            ]
        if strength == TWO and size <= (2 if rules.quad_beats_pair_of_twos else 1):
            size, strength = 4, -1
        return [
            _plays_of_one_rank(group)[size - 1]
            for rank, group in self.by_rank.items()
            if rank > strength and len(group) >= size
        ]

    def _play_straight(self, straight: CardSet) -> Move:
        by_rank = self.by_rank
        return Move("play", tuple([by_rank[rank][0] for rank in straight.ranks]))
