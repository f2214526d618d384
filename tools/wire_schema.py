"""Print the JSON Schema of everything on the wire; the client's types are generated from it."""

import inspect
import json
from typing import Any

import msgspec

from chieubai.games import GAMES
from chieubai.room import commands, updates
from chieubai.server import bodies


def wire_schema() -> dict[str, Any]:
    views = [game.view_type for game in GAMES.values()]
    http = [kind for _, kind in inspect.getmembers(bodies) if isinstance(kind, msgspec.StructMeta)]
    http.remove(msgspec.Struct)
    (client, server, *rest), definitions = msgspec.json.schema_components(
        [commands.ClientMessage, updates.ServerMessage, *views, *http]
    )
    definitions["View"] = {"anyOf": rest[: len(views)]}
    definitions["ClientMessage"] = client
    definitions["ServerMessage"] = server
    for game in GAMES.values():
        # A view spells out every house rule, though each has a default.
        rules = definitions[game.rules_type.__name__]
        rules["required"] = list(rules["properties"])
    for name, definition in definitions.items():
        definition["title"] = name
    return {
        "title": "Wire",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in definitions],
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(wire_schema()))
