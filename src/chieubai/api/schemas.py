"""JSON Schemas of the types on the wire, for the client's types and the API's references."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec

from chieubai.games import GAMES

Schema: TypeAlias = dict[str, Any]


def describe_types(
    kinds: Sequence[object], ref_template: str = "#/$defs/{name}"
) -> tuple[Sequence[Schema], dict[str, Schema]]:
    """A schema for each of `kinds`, and by name the definitions that they refer to."""
    games = [each.game for each in GAMES.values()]
    views = [game.view_type for game in games]
    schemas, definitions = msgspec.json.schema_components(
        [*kinds, *views], ref_template=ref_template
    )
    definitions["View"] = {"anyOf": list(schemas[len(kinds) :])}
    for game in games:
        # A view spells out every house rule, though each has a default.
        rules = definitions[game.rules_type.__name__]
        rules["required"] = list(rules["properties"])
    return schemas[: len(kinds)], definitions
