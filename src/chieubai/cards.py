"""Cards and their notation. A card is its two-letter name: rank, then suit."""

import re
from collections.abc import Iterable, Sequence
from math import perm
from random import Random
from typing import Final, TypeAlias

from chieubai.errors import NotationError, quote

Card: TypeAlias = str

RANKS: Final = "23456789TJQKA"
SUITS: Final = "cdhs"
HEARTS_HIGH: Final = "scdh"
"""The suits as Vietnamese games commonly rank them: bích, chuồn, rô, cơ."""
DECK: Final[tuple[Card, ...]] = tuple(rank + suit for rank in RANKS for suit in SUITS)

HIDDEN: Final[Card] = "??"
"""Stands for a card that the viewer may not see."""

_SYMBOLS: Final = "♣♦♥♠"
_TO_LETTERS: Final = str.maketrans(_SYMBOLS, SUITS, "\ufe0e\ufe0f")
_TO_SYMBOLS: Final = str.maketrans(SUITS, _SYMBOLS)
_SPELLINGS: Final = {card.lower(): card for card in DECK} | {
    f"10{suit}": f"T{suit}" for suit in SUITS
}
_STANDARD: Final = frozenset(DECK)
_WORD: Final = re.compile(r"[^\s,]+")


def parse_card(text: str, *, allow_hidden: bool = False) -> Card:
    """Read `Ts`, `10S` or `10♠` as `Ts`."""
    if allow_hidden and text == HIDDEN:
        return HIDDEN
    card = _SPELLINGS.get(text) or _SPELLINGS.get(text.translate(_TO_LETTERS).lower())
    if card is None:
        raise NotationError(f"{quote(text)} is not a card; write rank then suit, as in Ts or 2h")
    return card


def parse_cards(text: str, *, allow_hidden: bool = False) -> tuple[Card, ...]:
    """Read cards separated by spaces or commas."""
    words = text.split()
    if _STANDARD.issuperset(words):
        return tuple(words)
    return tuple(parse_card(word, allow_hidden=allow_hidden) for word in _WORD.findall(text))


def show_cards(cards: Iterable[Card]) -> str:
    """Write cards for people: `10♠ 2♥`."""
    return " ".join(cards).replace("T", "10").translate(_TO_SYMBOLS)


def is_red(card: Card) -> bool:
    return card[1] in "dh"


def draw(deck: Sequence[Card], count: int, rng: Random) -> tuple[Card, ...]:
    """Like `rng.sample`, but quicker: one random number picks among all the ordered draws."""
    rest, drawn = list(deck), []
    number = rng.randrange(perm(len(deck), count))
    for left in range(len(deck), len(deck) - count, -1):
        drawn.append(rest.pop(number % left))
        number //= left
    return tuple(drawn)
