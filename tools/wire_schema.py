"""Print the JSON Schema of everything on the wire; the client's types are generated from it."""

import inspect
import json

import msgspec

from chieubai.room import commands, updates
from chieubai.server import bodies, sheet_bodies
from chieubai.server.schemas import Schema, describe_types


def wire_schema() -> Schema:
    members = dict(inspect.getmembers(bodies) + inspect.getmembers(sheet_bodies))
    http = [kind for kind in members.values() if isinstance(kind, msgspec.StructMeta)]
    http.remove(msgspec.Struct)
    (client, server, *_), definitions = describe_types(
        [commands.ClientMessage, updates.ServerMessage, *http]
    )
    definitions["ClientMessage"] = client
    definitions["ServerMessage"] = server
    for name, definition in definitions.items():
        definition["title"] = name
    return {
        "title": "Wire",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in definitions],
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(wire_schema()))
