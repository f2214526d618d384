"""Print the JSON Schema of everything on the wire; the client's types are generated from it."""

import json

from chieubai.api.openapi import Schema, body_types, describe_types
from chieubai.protocol import commands, messages
from chieubai.server.app import ROUTES


def wire_schema() -> Schema:
    (client, server, *_), definitions = describe_types(
        [commands.ClientMessage, messages.ServerMessage, *body_types(ROUTES)]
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
