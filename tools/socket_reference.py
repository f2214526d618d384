"""Write the table socket's page: socket_intro.md, then every message from its type."""

import json
from pathlib import Path

from chieubai.api.openapi import Schema, describe_types
from chieubai.protocol.commands import ClientMessage
from chieubai.protocol.messages import ServerMessage

INTRODUCTION = Path(__file__).with_name("socket_intro.md")
PAGE = Path(__file__).parents[1] / "docs/bot-writers/socket.md"

_BOUNDS = {
    "minimum": "at least {:,}",
    "maximum": "at most {:,}",
    "maxLength": "at most {:,} characters",
    "pattern": "matching `{}`",
}


def socket_reference() -> str:
    (client, server), definitions = describe_types([ClientMessage, ServerMessage])
    lines = [INTRODUCTION.read_text("utf-8")]
    for heading, union in (("What a client sends", client), ("What the server sends", server)):
        lines.append(f"## {heading}\n")
        for name in map(_name, union["anyOf"]):
            lines += _section(name, definitions.pop(name))
    lines.append("## Types in the messages\n")
    for name in sorted(definitions):
        lines += _section(name, definitions[name])
    return "\n".join(lines)


def _name(reference: Schema) -> str:
    return reference["$ref"].rpartition("/")[2]


def _section(name: str, definition: Schema) -> list[str]:
    lines = [f"### {name}\n"]
    if "description" in definition:
        paragraphs = definition["description"].split("\n\n")
        lines += [" ".join(paragraph.split()) + "\n" for paragraph in paragraphs]
    if "properties" not in definition:
        return [*lines, f"{_tell(definition)}.\n"]
    lines += ["| Field | Type | If left out |", "|---|---|---|"]
    for field, schema in definition["properties"].items():
        left_out = f"`{json.dumps(schema['default'])}`" if "default" in schema else "absent"
        is_required = field in definition.get("required", ())
        lines.append(f"| `{field}` | {_tell(schema)} | {'' if is_required else left_out} |")
    return [*lines, ""]


def _tell(schema: Schema) -> str:
    if "$ref" in schema:
        return f"[{_name(schema)}](#{_name(schema).lower()})"
    if "anyOf" in schema:
        return " or ".join(map(_tell, schema["anyOf"]))
    if "enum" in schema:
        return ", ".join(f"`{json.dumps(choice)}`" for choice in schema["enum"])
    if "prefixItems" in schema:
        return f"[{', '.join(map(_tell, schema['prefixItems']))}]"
    if "items" in schema:
        return f"list of {_tell(schema['items'])}"
    if "additionalProperties" in schema:
        return f"map to ({_tell(schema['additionalProperties'])})"
    bounds = ", ".join(text.format(schema[key]) for key, text in _BOUNDS.items() if key in schema)
    return f"{schema['type']} ({bounds})" if bounds else schema["type"]


if __name__ == "__main__":
    PAGE.write_text(socket_reference(), "utf-8", newline="\n")
