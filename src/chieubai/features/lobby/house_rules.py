"""A game's house rules as a form."""

from typing import Literal, TypeAlias

import msgspec

from chieubai.games import find_game
from chieubai.games.setup import check_number
from chieubai.protocol.commands import RuleValue
from chieubai.table.economy import MAX_STAKE

Kind: TypeAlias = Literal["switch", "number", "choice"]


class HouseRule(msgspec.Struct, frozen=True):
    """One field of the form. A number has a range, and a choice has its `choices`."""

    key: str
    kind: Kind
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
        kind: Kind = "choice" if "enum" in schema else "number" if "minimum" in schema else "switch"
        bounds = schema.get("minimum"), schema.get("maximum")
        rules.append(HouseRule(key, kind, standard, *bounds, schema.get("enum", []), bool(others)))
    return HouseRules(rules, msgspec.convert(game.presets(stake), dict[str, dict[str, RuleValue]]))
