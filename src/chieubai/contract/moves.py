"""Moves and their notation, shared by all games."""

import re
from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from chieubai.cards import Card, parse_cards
from chieubai.errors import NotationError, quote

Argument: TypeAlias = Literal["nothing", "card", "cards", "chips"]

_CHIPS: Final = re.compile(r"[0-9]{1,18}")


class Move(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True, gc=False):
    """What a seat does. `str(move)` is its notation, such as `play 3s 3h` or `bet 20`.

    A listed bet or raise has the smallest legal size, and `max_chips` is the largest.
    """

    verb: str
    cards: tuple[Card, ...] = ()
    chips: int = 0
    max_chips: int = 0

    def __str__(self) -> str:
        if self.cards:
            return f"{self.verb} {' '.join(self.cards)}"
        return f"{self.verb} {self.chips}" if self.chips else self.verb

    def sized(self, chips: int) -> "Move":
        """This listed bet or raise, at the legal size nearest to `chips`."""
        if not self.chips <= chips <= self.max_chips:
            chips = max(self.chips, min(chips, self.max_chips))
        return Move(self.verb, (), chips)


def parse_move(text: str, verbs: Mapping[str, Argument]) -> Move:
    """Read `VERB ARGUMENTS`, given what each verb of the game takes."""
    word, *tail = text.split(maxsplit=1) or [""]
    verb, rest = word.lower(), tail[0].strip() if tail else ""
    takes = verbs.get(verb)
    if takes is None:
        raise NotationError(f"{quote(word)} is not a move; the moves are {', '.join(verbs)}")
    if takes == "nothing":
        if rest:
            raise NotationError(f"{verb} takes nothing after it, but {quote(rest)} follows")
        return Move(verb)
    if takes == "chips":
        if not _CHIPS.fullmatch(rest):
            raise NotationError(f"{verb} needs a whole number of chips, not {quote(rest)}")
        return Move(verb, chips=int(rest))
    cards = parse_cards(rest)
    if not cards or (takes == "card" and len(cards) > 1):
        raise NotationError(f"{verb} needs {'one card' if takes == 'card' else 'cards'}")
    return Move(verb, cards)
