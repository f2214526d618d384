"""Xì tố house rules. Amounts are in chips."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from chieubai.cards import DECK, HEARTS_HIGH, SUITS, Card
from chieubai.contract.setup import MAX_CHIPS, read_house_rules
from chieubai.errors import SetupError

HAND_SIZE: Final = 5
DEFAULT_LIMIT_STAKES: Final = 20

DECKS: Final[dict[int, tuple[Card, ...]]] = {size: DECK[-size:] for size in (28, 32, 52)}
"""Each runs from its lowest rank up to the ace."""
SUIT_ORDERS: Final = {"spades": SUITS, "hearts": HEARTS_HIGH}

Chips = Annotated[int, Meta(ge=1, le=MAX_CHIPS)]


class XiToRules(Struct, frozen=True, gc=False):
    """`min_bet` and `limit` depend on the stake; `read_rules` fills in their defaults."""

    min_bet: Chips = 2
    limit: Chips = DEFAULT_LIMIT_STAKES
    max_raises: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None
    checking: bool = False
    choose_upcard: bool = False
    low_straight: bool = False
    ties: Literal["ranks", "suit"] = "ranks"
    suits: Literal["spades", "hearts"] = "spades"
    deck: Literal[28, 32, 52] = 32


def read_deck(given: Mapping[str, object]) -> tuple[Card, ...]:
    """Unlike the other rules, it is needed before the stake is known to be good."""
    if "deck" not in given:
        return DECKS[32]
    return DECKS[read_house_rules({"deck": given["deck"]}, XiToRules).deck]


def read_rules(given: Mapping[str, object], stake: int) -> XiToRules:
    min_bet, limit = stake + 1, DEFAULT_LIMIT_STAKES * stake
    if not given:
        return XiToRules(min_bet, limit)
    rules = read_house_rules({"min_bet": min_bet, "limit": limit, **given}, XiToRules)
    if rules.limit < rules.min_bet:
        raise SetupError(
            f"house rule 'limit' is {rules.limit:,}, below 'min_bet' at {rules.min_bet:,}"
        )
    return rules
