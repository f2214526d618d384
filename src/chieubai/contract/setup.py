"""Checks on what a game starts with: hands, stake, stacks and house rules."""

import json
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Final, TypeVar

import msgspec

from chieubai.cards import HIDDEN, Card, parse_card, parse_cards
from chieubai.errors import NotationError, SetupError, quote

MAX_STAKE: Final = 10**12
MAX_CHIPS: Final = 10**15

RulesT = TypeVar("RulesT", bound=msgspec.Struct)

_as_set: Final = cache(frozenset[Card])


def read_hands(
    hands: Sequence[str | Sequence[Card]],
    size: int,
    deck: tuple[Card, ...],
    *,
    allow_hidden: bool = False,
) -> tuple[tuple[Card, ...], ...]:
    """Return the hands in standard notation, if they could come from one deck."""
    read = tuple(map(tuple, hands))
    is_clean = len(_as_set(deck).intersection(sum(read, ()))) == size * len(read)
    if is_clean and set(map(len, read)) == {size}:
        return read
    read = tuple(
        _read_hand(seat, hand, size, deck, allow_hidden) for seat, hand in enumerate(hands)
    )
    cards = [card for hand in read for card in hand if card != HIDDEN]
    if len(set(cards)) != len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise SetupError(f"{twice} is dealt twice")
    return read


def _read_hand(
    seat: int, hand: str | Sequence[Card], size: int, deck: tuple[Card, ...], allow_hidden: bool
) -> tuple[Card, ...]:
    try:
        if isinstance(hand, str):
            cards = parse_cards(hand, allow_hidden=allow_hidden)
        else:
            cards = tuple(parse_card(str(card), allow_hidden=allow_hidden) for card in hand)
    except NotationError as error:
        raise SetupError(f"the hand of seat {seat}: {error}") from None
    if len(cards) != size:
        raise SetupError(f"seat {seat} needs {size} cards but has {len(cards)}")
    for card in cards:
        if card not in deck and card != HIDDEN:
            raise SetupError(f"{card} is not in this game's {len(deck)}-card deck")
    return cards


def check_number(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise SetupError(
            f"{name} must be a whole number from {least:,} to {most:,}, not {quote(value)}"
        )


def read_stacks(stacks: Sequence[int], players: int, least: int) -> tuple[int, ...]:
    if len(stacks) != players:
        raise SetupError(f"there are {players} hands but {len(stacks)} stacks")
    for seat, stack in enumerate(stacks):
        if type(stack) is not int or not least <= stack <= MAX_CHIPS:
            check_number(f"the stack of seat {seat}", stack, least, MAX_CHIPS)
    return tuple(stacks)


def read_house_rules(given: Mapping[str, object], kind: type[RulesT]) -> RulesT:
    known = kind.__struct_fields__
    for key in given:
        if key not in known:
            (nearest,) = get_close_matches(str(key)[:40].lower(), known, n=1, cutoff=0)
            raise SetupError(f"unknown house rule {quote(key)}; the nearest is {nearest!r}")
    try:
        return msgspec.convert(dict(given), kind)
    except (msgspec.ValidationError, UnicodeError):
        raise SetupError(_explain_bad_rule(given, kind)) from None


def _explain_bad_rule(given: Mapping[str, object], kind: type[msgspec.Struct]) -> str:
    """Name the first rule with a bad value, and the values that it takes."""
    schemas = msgspec.json.schema(kind)["$defs"][kind.__name__]["properties"]
    for key, value in given.items():
        try:
            msgspec.convert({key: value}, kind)
        except (msgspec.ValidationError, UnicodeError):
            schema, *may_be_null = schemas[key].get("anyOf", [schemas[key]])
            if "enum" in schema:
                wanted = " or ".join(map(json.dumps, schema["enum"]))
            elif "minimum" in schema:
                wanted = f"a whole number from {schema['minimum']:,} to {schema['maximum']:,}"
            else:
                wanted = "true or false"
            wanted += ", or null" if may_be_null else ""
            return f"house rule {key!r} must be {wanted}, not {quote(value)}"
    raise AssertionError("every rule is valid by itself")
