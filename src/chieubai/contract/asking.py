"""Reads what a bot's writer passes to a game's public helpers."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from chieubai.cards import Card, parse_card, parse_cards
from chieubai.contract.setup import RulesT, read_house_rules
from chieubai.errors import NotationError, SetupError, quote


def read_card(card: object) -> Card:
    if not isinstance(card, str):
        raise NotationError(f"{quote(card)} is not a card; write rank then suit, as in Ts or 2h")
    return parse_card(card)


def read_cards(cards: str | Iterable[Card]) -> tuple[Card, ...]:
    """Cards that one deck could hold."""
    if not isinstance(cards, Iterable):
        raise NotationError(f'{quote(cards)} is not cards; give a list, or text such as "Ts 2h"')
    read = parse_cards(cards) if isinstance(cards, str) else tuple(map(read_card, cards))
    if len(set(read)) != len(read):
        twice = next(card for card in read if read.count(card) > 1)
        raise SetupError(f"{twice} is given twice")
    return read


def read_any_rules(rules: Struct | Mapping[str, object] | None, kind: type[RulesT]) -> RulesT:
    """A view's rules, house rules by name, or None for the standard ones."""
    if isinstance(rules, kind):
        return rules
    if rules is not None and not isinstance(rules, Mapping):
        raise SetupError(f"give this game's view.rules or a dict of rules, not {quote(rules)}")
    return read_house_rules(rules or {}, kind)
