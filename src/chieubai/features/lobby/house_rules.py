"""A game's house rules as a form."""

from typing import Literal

import msgspec

from chieubai.games import find_game
from chieubai.games.setup import check_number
from chieubai.protocol.commands import RuleValue
from chieubai.table.economy import MAX_STAKE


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
    game = find_game(game_name)
    check_number("the stake", stake, 1, MAX_STAKE)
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
