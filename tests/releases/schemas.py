"""Whether a JSON Schema still suits a program that was written against an older one."""

import math

PROSE = {"title", "description", "examples", "deprecated", "discriminator"}
LOWER_BOUNDS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}
UPPER_BOUNDS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}
STRUCTURE = {"type", "enum", "default", "properties", "required", "prefixItems"}
CONTENTS = ("items", "additionalProperties")
UNDERSTOOD = PROSE | LOWER_BOUNDS | UPPER_BOUNDS | STRUCTURE | set(CONTENTS)
JSON_TYPES = {str: "string", int: "integer", bool: "boolean", type(None): "null"}


class Comparison:
    """Of what a program sends, if `is_request`, or else of what it receives.

    A request must still be accepted. A response must keep its guarantees, but it may gain
    fields, enum values and kinds of object.
    """

    def __init__(self, old_definitions, new_definitions, *, is_request):
        self.old_definitions, self.new_definitions = old_definitions, new_definitions
        self.is_request = is_request

    def breaks(self, old, new, where, within=()):
        if isinstance(old, dict) and "$ref" in old:
            if old["$ref"] in within:
                return
            within = (*within, old["$ref"])
        olds = list(_alternatives(old, self.old_definitions, where))
        news = [each for _, each in _alternatives(new, self.new_definitions, where)]
        yield from self._default(old, new, where)
        for name, was in olds:
            found = [
                list(self._alternative(was, now, name, within))
                for now in news
                if self._is_same_kind(was, now)
            ]
            if found:
                yield from min(found, key=len)
            elif self.is_request or _tags(was) or "enum" in was:
                yield f"{where} can no longer be {name if _tags(was) else _type(was)}"
        if not self.is_request:
            types = {_type(was) for _, was in olds}
            for now in news:
                if not types & {_type(now), "anything"}:
                    yield f"{where} may now be {_type(now)}"

    def _is_same_kind(self, old, new):
        wider = {"anything", "number"} if _type(old) == "integer" else {"anything"}
        if self.is_request and _type(new) in wider:
            return True
        tags = _tags(new)
        return _type(old) == _type(new) and all(
            tags.get(key, tag) == tag for key, tag in _tags(old).items()
        )

    def _default(self, old, new, where):
        if not (isinstance(old, dict) and isinstance(new, dict) and "default" in old):
            return
        # A response's field that is always sent needs no default.
        if new.get("default", "none" if self.is_request else old["default"]) != old["default"]:
            yield f"{where} no longer defaults to {old['default']!r}"

    def _alternative(self, old, new, where, within):
        yield from self._values(old, new, where)
        yield from self._fields(old, new, where, within)
        for key in CONTENTS:
            if key in old or key in new:
                was, now = old.get(key, True), new.get(key, True)
                if self.is_request or (isinstance(was, dict) and now is not False):
                    yield from self.breaks(was, now, f"{where}.{key}", within)
        was, now = old.get("prefixItems", []), new.get("prefixItems", [])
        if len(was) != len(now):
            yield f"{where} had {len(was)} fixed items and has {len(now)}"
        for index, pair in enumerate(zip(was, now, strict=False)):
            yield from self.breaks(*pair, f"{where}[{index}]", within)

    def _values(self, old, new, where):
        if "enum" in new:
            if "enum" not in old and self.is_request:
                yield f"{where} now takes only {new['enum']}"
            for value in old.get("enum", ()):
                if value not in new["enum"]:
                    yield f"{where} has lost the value {value!r}"
        for key in new:
            if key in LOWER_BOUNDS:
                is_narrower = new[key] > old.get(key, -math.inf)
            elif key in UPPER_BOUNDS:
                is_narrower = new[key] < old.get(key, math.inf)
            else:
                # Whether one pattern takes all that another does cannot be told, nor can the like.
                is_narrower = key not in UNDERSTOOD and new[key] != old.get(key)
            if is_narrower and (self.is_request or key in old):
                yield f"{where} is narrower: {key} is {new[key]!r}"

    def _fields(self, old, new, where, within):
        required, now_required = set(old.get("required", ())), set(new.get("required", ()))
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{where}.{name} is gone"
                continue
            yield from self.breaks(field, new["properties"][name], f"{where}.{name}", within)
            if not self.is_request and name in required - now_required:
                yield f"{where}.{name} is no longer always sent"
        if self.is_request:
            yield from (f"{where}.{name} is now required" for name in now_required - required)


def _alternatives(schema, definitions, name):
    """Each plain schema that a value may fit, with its name."""
    if isinstance(schema, bool):
        yield from [(name, {})] * schema
    elif "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        yield from _alternatives(definitions.get(name, False), definitions, name)
    elif options := schema.get("anyOf") or schema.get("oneOf"):
        for option in options:
            yield from _alternatives(option, definitions, name)
    elif isinstance(schema.get("type"), list):
        yield from ((name, schema | {"type": each}) for each in schema["type"])
    elif "const" in schema:
        yield name, {k: v for k, v in schema.items() if k != "const"} | {"enum": [schema["const"]]}
    else:
        yield name, schema


def _type(schema):
    if "enum" in schema:
        return " or ".join(sorted({JSON_TYPES[type(value)] for value in schema["enum"]}))
    return schema.get("type", "anything")


def _tags(schema):
    """The fields with one possible value, which tell the members of a union apart."""
    fields = schema.get("properties", {})
    return {name: each["enum"] for name, each in fields.items() if len(each.get("enum", ())) == 1}
