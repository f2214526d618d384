"""The settings of a table: what can be chosen, and checks on a choice."""

from collections.abc import Mapping
from typing import Final, Literal

import msgspec

from chieubai.errors import SetupError, quote
from chieubai.games import find_game
from chieubai.games.setup import check_number
from chieubai.room.commands import RuleValue
from chieubai.room.economy import MAX_STAKE
from chieubai.room.refusals import RefusedError
from chieubai.room.updates import Settings

TURN_SECONDS_RANGE: Final = (10, 120)


class HouseRule(msgspec.Struct, frozen=True):
    """One field of the form. A number has a range, and a choice has its `choices`."""

    key: str
    kind: Literal["switch", "number", "choice"]
    standard: RuleValue
    least: int | None
    most: int | None
    choices: list[str]
    may_be_null: bool


class HouseRules(msgspec.Struct, frozen=True):
    """A game's house rules at one stake. A preset lists only what it changes."""

    rules: list[HouseRule]
    presets: dict[str, dict[str, RuleValue]]


def describe_rules(game_name: str, stake: int) -> HouseRules:
    try:
        game = find_game(game_name)
        check_number("the stake", stake, 1, MAX_STAKE)
    except SetupError as error:
        raise RefusedError("bad_settings", str(error)) from None
    schemas = msgspec.json.schema(game.rules_type)["$defs"][game.rules_type.__name__]["properties"]
    rules = []
    for key, standard in msgspec.structs.asdict(game.read_rules({}, stake)).items():
        schema, *others = schemas[key].get("anyOf", [schemas[key]])
        rules.append(
            HouseRule(
                key=key,
                kind="choice"
                if "enum" in schema
                else "number"
                if "minimum" in schema
                else "switch",
                standard=standard,
                least=schema.get("minimum"),
                most=schema.get("maximum"),
                choices=schema.get("enum", []),
                may_be_null=bool(others),
            )
        )
    return HouseRules(rules, msgspec.convert(game.presets(stake), dict[str, dict[str, RuleValue]]))


def make_settings(
    game_name: str,
    *,
    seats: int | None,
    stake: int,
    preset: str,
    rules: Mapping[str, object],
    private: bool,
    turn_seconds: int,
) -> Settings:
    try:
        game = find_game(game_name)
        seats = game.max_players if seats is None else seats
        game.check_players(seats)
        check_number("the stake", stake, 1, MAX_STAKE)
        check_number("the turn time in seconds", turn_seconds, *TURN_SECONDS_RANGE)
        presets = game.presets(stake)
        if preset not in presets:
            raise SetupError(f"unknown preset {quote(preset)}; try {' or '.join(presets)}")
        chosen = msgspec.structs.asdict(game.read_rules({**presets[preset], **rules}, stake))
    except SetupError as error:
        raise RefusedError("bad_settings", str(error)) from None
    standard = msgspec.structs.asdict(game.read_rules({}, stake))
    changed = {key: value for key, value in chosen.items() if value != standard[key]}
    return Settings(game.name, seats, stake, changed, private, turn_seconds)
