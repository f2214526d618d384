"""The sets that can be played, and which beats which."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from chieubai.cards import DECK, Card
from chieubai.games.samloc.rules import HAND_SIZE, SamLocRules

SetKind: TypeAlias = Literal["single", "pair", "triple", "quad", "straight"]

RANK_ORDER: Final = "3456789TJQKA2"
ACE: Final = RANK_ORDER.index("A")
TWO: Final = RANK_ORDER.index("2")
RANK: Final[dict[Card, int]] = {card: RANK_ORDER.index(card[0]) for card in DECK}

_PLACE: Final = {card: place for place, card in enumerate(sorted(DECK, key=RANK.__getitem__))}
_STRAIGHT_LINE: Final = (ACE, TWO, *range(ACE + 1))
_GROUP_KINDS: Final[tuple[SetKind, ...]] = ("single", "pair", "triple", "quad")
_NAMES: Final = {"single": "a single", "pair": "a pair", "triple": "a triple"}


class CardSet(Struct, frozen=True, gc=False):
    """A set without its suits. `ranks` are in reading order, so A-2-3 starts with the ace."""

    kind: SetKind
    ranks: tuple[int, ...]
    size: int
    strength: int

    @property
    def is_all_twos(self) -> bool:
        return self.kind != "straight" and self.strength == TWO

    @property
    def is_low_straight(self) -> bool:
        return self.kind == "straight" and TWO in self.ranks

    def __str__(self) -> str:
        if self.kind == "straight":
            return f"a straight of {self.size}"
        return _NAMES.get(self.kind, "four of a kind")


def _all_sets() -> Iterable[CardSet]:
    for size, kind in enumerate(_GROUP_KINDS, start=1):
        for rank in range(len(RANK_ORDER)):
            yield CardSet(kind, (rank,) * size, size, rank)
    for size in range(3, HAND_SIZE + 1):
        for end in range(size, len(_STRAIGHT_LINE) + 1):
            yield CardSet("straight", _STRAIGHT_LINE[end - size : end], size, end)


SETS: Final[tuple[CardSet, ...]] = tuple(_all_sets())
_BY_RANKS: Final = {tuple(sorted(card_set.ranks)): card_set for card_set in SETS}


def sort_cards(cards: Iterable[Card]) -> list[Card]:
    """Lowest rank first; suits only keep the order steady."""
    return sorted(cards, key=_PLACE.__getitem__)


def classify(cards: Iterable[Card]) -> CardSet | None:
    """The set that these cards make where low straights count, if any."""
    return _BY_RANKS.get(tuple(sorted([RANK[card] for card in cards])))


def is_chop(challenger: CardSet, top: CardSet, rules: SamLocRules) -> bool:
    if challenger.kind != "quad":
        return False
    if top.kind == "quad":
        return challenger.strength > top.strength
    return top.is_all_twos and top.size <= (2 if rules.quad_beats_pair_of_twos else 1)


def beats(challenger: CardSet, top: CardSet, rules: SamLocRules) -> bool:
    if challenger.kind == top.kind and challenger.size == top.size:
        return challenger.strength > top.strength
    return is_chop(challenger, top, rules)
