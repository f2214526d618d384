"""Each kind of break is found in a damaged copy of the first release, and no addition is."""

import pytest

from tests.releases.commands import command_breaks
from tests.releases.examples import session_failures
from tests.releases.kept import kept, lost
from tests.releases.library import library_breaks
from tests.releases.wire import http_breaks, socket_breaks

GONE = object()
INTEGER, STRING, NULL = ({"type": name} for name in ("integer", "string", "null"))
COMPARISONS = {
    "openapi": http_breaks,
    "socket": socket_breaks,
    "commands": command_breaks,
    "library": library_breaks,
    "tables": lost,
}


def breaks_after(name, path, value):
    """`path` is keys between bars, `*` being the first. `value` may be a function of the old."""
    changed = parent = kept("0.1.0", name)
    for step in path.split("|"):
        holder = parent
        key = int(step) if isinstance(holder, list) else next(iter(holder)) if step == "*" else step
        parent = holder[key] if isinstance(holder, list) else holder.get(key)
    if value is GONE:
        del holder[key]
    else:
        holder[key] = value(parent) if callable(value) else value
    return "\n".join(COMPARISONS[name](kept("0.1.0", name), changed))


def plus(*items):
    return lambda old: [*old, *items]


def minus(item):
    return lambda old: [each for each in old if each != item]


def parameter(name, **more):
    return {"name": name, "kind": "KEYWORD_ONLY", **more}


SCHEMAS, TABLES = "components|schemas", "paths|/api/tables"
GAMES, SERVE = "paths|/api/me/games|get", "chieubai serve"
SAMLOC, MOVE = "names|chieubai.SamLoc", "names|chieubai.Move"
QUERY = {"name": "page", "in": "query", "schema": INTEGER}
FLAG = {"is_required": False}

BREAKS = {
    "openapi": [
        (TABLES, GONE, "GET /api/tables is gone"),
        (f"{TABLES}|post", GONE, "POST /api/tables is gone"),
        (f"{TABLES}|post|responses|201", GONE, "the status 201 is gone"),
        (f"{TABLES}|post|responses|201|content", {"text/csv": {}}, "no longer application/json"),
        (f"{TABLES}|post|operationId", "open", "operationId"),
        (f"{TABLES}|post|security", [{"cookie": []}], "asked with token"),
        (f"{TABLES}|get|security", minus({}), "asked with no credentials"),
        (f"{TABLES}|get|requestBody", {"required": True}, "a body is now required"),
        ("components|securitySchemes|token|scheme", "basic", "was 'bearer'"),
        (f"{GAMES}|parameters", [], "query parameter before is gone"),
        (f"{GAMES}|parameters|0|required", True, "before is now required"),
        (f"{GAMES}|parameters|0|schema", STRING, "can no longer be integer"),
        (f"{GAMES}|parameters", plus(QUERY | {"required": True}), "page is now required"),
        (f"{SCHEMAS}|Leader", GONE, "the schema Leader is gone"),
        (f"{SCHEMAS}|Me|properties|chips", GONE, "Me.chips is gone"),
        (f"{SCHEMAS}|Me|required", minus("chips"), "Me.chips is no longer always sent"),
        (f"{SCHEMAS}|Me|properties|chips", {"anyOf": [INTEGER, NULL]}, "may now be null"),
        (f"{SCHEMAS}|Me|properties|chips", {"type": "number"}, "may now be number"),
        (f"{SCHEMAS}|Me|properties|chips", {}, "may now be anything"),
        (f"{SCHEMAS}|QrCode|properties|rows|items", INTEGER, "rows.items may now be integer"),
        (f"{SCHEMAS}|RoomInfo|properties|turn_seconds|prefixItems|1", STRING, "[1] may now be"),
        (f"{SCHEMAS}|RoomInfo|properties|turn_seconds|prefixItems", [INTEGER], "2 fixed items"),
        (f"{SCHEMAS}|Problem|properties|code|enum", minus("banned"), "lost the value 'banned'"),
        (f"{SCHEMAS}|NewTable|properties|stake", GONE, "NewTable.stake is gone"),
        (f"{SCHEMAS}|NewTable|required", plus("stake"), "NewTable.stake is now required"),
        (f"{SCHEMAS}|NewTable|properties|stake|default", 20, "no longer defaults to 10"),
        (f"{SCHEMAS}|NewTable|properties|stake|default", GONE, "no longer defaults to 10"),
        (f"{SCHEMAS}|NewTable|properties|stake|maximum", 50, "narrower: maximum"),
        (f"{SCHEMAS}|NewTable|properties|bots|minimum", 1, "narrower: minimum"),
        (f"{SCHEMAS}|NewTable|properties|game|enum", ["xito"], "now takes only"),
        (f"{SCHEMAS}|NewTable|properties|level|enum", minus("easy"), "lost the value 'easy'"),
        (f"{SCHEMAS}|NewTable|properties|seats|anyOf", minus(NULL), "can no longer be null"),
        (f"{SCHEMAS}|NewTable|properties|rules|additionalProperties", INTEGER, "be boolean"),
        (f"{SCHEMAS}|SamLocRules|properties|chop|maximum", 50, "chop is narrower"),
    ],
    "socket": [
        ("ClientMessage|anyOf", minus({"$ref": "#/$defs/Leave"}), "can no longer be Leave"),
        ("ServerMessage|anyOf", minus({"$ref": "#/$defs/Pong"}), "can no longer be Pong"),
        ("View|anyOf", minus({"$ref": "#/$defs/XiToView"}), "can no longer be XiToView"),
        ("Sit|properties|type|enum", ["join"], "can no longer be Sit"),
        ("Promise", GONE, "the schema Promise is gone"),
        ("Sit|required", plus("chips"), "Sit.chips is now required"),
        ("Sit|additionalProperties", False, "Sit.additionalProperties"),
        ("Play|properties|move|maxLength", 50, "narrower: maxLength"),
        ("Say|properties|key|pattern", "^a$", "narrower: pattern"),
        ("Update|required", minus("turn"), "Update.turn is no longer always sent"),
        ("XiToSeat|properties|down", GONE, "XiToSeat.down is gone"),
        ("Move|properties|chips|default", 1, "no longer defaults to 0"),
    ],
    "commands": [
        ("chieubai admin close", GONE, "chieubai admin close is gone"),
        (f"{SERVE}|--lan", GONE, "--lan is gone"),
        (f"{SERVE}|--lan|takes_a_value", True, "takes_a_value was False"),
        (f"{SERVE}|--port|default", 8080, "default was 8000"),
        (f"{SERVE}|--port|type", "Path", "type was 'int'"),
        (f"{SERVE}|--port|variables", ["PORT"], "no longer reads CHIEUBAI_PORT"),
        (f"{SERVE}|--port|min", 1, "narrower"),
        (f"{SERVE}|--rate|takes_several", False, "no longer takes several"),
        (f"{SERVE}|--host|is_required", True, "--host is now required"),
        (f"{SERVE}|--key", {"is_required": True}, "--key is now required"),
        ("chieubai arena|--seed|max", 100, "narrower"),
        ("chieubai bot|argument 2", GONE, "argument 2 is gone"),
    ],
    "library": [
        ("names|chieubai.replay", GONE, "chieubai.replay is gone"),
        ("names|chieubai.envs.make_env", GONE, "make_env is gone"),
        ("names|chieubai.replay|parameters|0|name", "game", "replay(record) is gone"),
        ("names|chieubai.as_seen_by|parameters", lambda old: old[::-1], "no longer at position"),
        ("names|chieubai.replay|parameters|0|kind", "KEYWORD_ONLY", "no longer at position"),
        ("names|chieubai.replay|parameters|0|kind", "POSITIONAL_ONLY", "given by name"),
        ("names|chieubai.SetupError|caught_as", ["Exception"], "no longer a ValueError"),
        ("names|chieubai.RecordError|members|move", GONE, "RecordError.move is gone"),
        (f"{SAMLOC}|parameters|1|default", "10", "(stake) no longer defaults to 1"),
        (f"{SAMLOC}|parameters", plus(parameter("deck")), "(deck) is now required"),
        (f"{SAMLOC}|members|legal_moves", GONE, "SamLoc.legal_moves is gone"),
        (f"{SAMLOC}|members|is_over", {"parameters": []}, "a method and an attribute"),
        (f"{SAMLOC}|members|view", {}, "a method and an attribute"),
        (f"{MOVE}|members|cards|holds", ["list"], "may now hold list"),
        ("names|SamLocEvent|members|victim", GONE, "SamLocEvent.victim is gone"),
        ("names|XiToRules|members|ties|default", "'suit'", "no longer defaults to 'ranks'"),
        ("names|the xito environment|members|action_for", GONE, "action_for is gone"),
        ("values|samloc|presets|popular|chop", 20, "chop was 15"),
    ],
    "tables": [
        ("*|*|view|hand", GONE, "hand is gone"),
        ("*|*|view|log", lambda old: old[1:], "log was"),
        ("*|*|table|seats|0|chips", -1, "chips was"),
        ("*|*|table|settings|private", 0, "private was False"),
    ],
}

ADDITIONS = {
    "openapi": [
        ("paths|/api/clubs", {"get": {}}),
        (f"{TABLES}|post|summary", "Other words"),
        (f"{TABLES}|post|security", [{}]),
        (f"{TABLES}|post|responses|202", {}),
        (f"{GAMES}|parameters", plus(QUERY)),
        (f"{SCHEMAS}|Me|description", "Other words"),
        (f"{SCHEMAS}|Me", lambda old: old | {"required": [*old["required"], "club"]}),
        (f"{SCHEMAS}|Me|properties|club", STRING),
        (f"{SCHEMAS}|Me|properties|username", STRING),
        (f"{SCHEMAS}|Problem|properties|code|enum", plus("closed_club")),
        (f"{SCHEMAS}|NewTable|properties|club", STRING),
        (f"{SCHEMAS}|NewTable|properties|bots|minimum", GONE),
        (f"{SCHEMAS}|NewTable|additionalProperties", GONE),
        (f"{SCHEMAS}|QuickPlay|required", minus("stake")),
        (f"{SCHEMAS}|QuickPlay|properties|stake", {"type": ["number", "null"]}),
    ],
    "socket": [
        ("ClientMessage|anyOf", plus({"type": "object", "properties": {"type": {"enum": ["x"]}}})),
        ("View|anyOf", plus({"type": "object", "properties": {"game": {"enum": ["phom"]}}})),
        ("Play|properties|move|maxLength", 200),
        ("Sit|properties|type", {"const": "sit"}),
    ],
    "commands": [
        ("chieubai admin clubs", {}),
        (f"{SERVE}|--quiet", FLAG),
        (f"{SERVE}|--port|max", None),
        (f"{SERVE}|--port|variables", plus("PORT")),
        ("chieubai bot|--token", lambda old: old | FLAG | {"default": ""}),
    ],
    "library": [
        ("names|chieubai.Phom", {}),
        (f"{SAMLOC}|parameters", plus(parameter("deck", default="None"))),
        (f"{SAMLOC}|members|undo", {"parameters": []}),
        ("values|xito|presets|quick", {}),
    ],
    "tables": [("*|*|view|new", 1)],
}


def cases(by_name):
    return [
        pytest.param(name, *case, id=f"{name}:{case[0]}")
        for name, own in by_name.items()
        for case in own
    ]


@pytest.mark.parametrize(("name", "path", "value", "words"), cases(BREAKS))
def test_a_break_is_named(name, path, value, words):
    assert words in breaks_after(name, path, value)


@pytest.mark.parametrize(("name", "path", "value"), cases(ADDITIONS))
def test_an_addition_is_allowed(name, path, value):
    assert breaks_after(name, path, value) == ""


def test_an_example_with_another_output_is_reported():
    assert "Expected:\n    3\nGot:\n    2" in session_failures(">>> 1 + 1\n3\n")
