"""The HTTP API's OpenAPI document. A new route under /api/ needs a row in `OPERATIONS`."""

import re
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, Final, Literal

import msgspec
from aiohttp import web

from chieubai.games import GAMES
from chieubai.records.record import Record
from chieubai.room.updates import TableSummary
from chieubai.server import bodies as b
from chieubai.server import sheet_bodies as s
from chieubai.server.context import CONTEXT
from chieubai.server.http import reply
from chieubai.server.schemas import Schema, describe_types
from chieubai.sheets.export import LANGUAGES
from chieubai.store.history import StatementLine


class Operation(msgspec.Struct, frozen=True):
    """`route` is a method and a path. `response` is a JSON body's type, a media type, or None.

    A "player" is a person or a bot, and a "person" has the cookie. `query` and the path's
    `{names}` are keys of `PARAMETERS`; `statuses` are those of success.
    """

    route: str
    who: Literal["anyone", "player", "person"]
    summary: str
    response: Any
    body: Any = None
    query: tuple[str, ...] = ()
    statuses: tuple[int, ...] = (200,)


class Export(msgspec.Struct, frozen=True):
    player: b.Me
    profile: b.Profile
    statement: list[StatementLine]
    games: list[Record]


_Op = Operation
# fmt: off
OPERATIONS: Final = (
    _Op("GET /api/openapi.json", "anyone", "This document", dict[str, Any]),
    _Op("GET /api/room", "anyone", "The room's games, stakes and limits", b.RoomInfo),
    _Op("GET /api/rules/{game}", "anyone", "A game's house rules", b.HouseRules, query=("stake",)),
    _Op("POST /api/qr", "anyone", "Make a QR code", b.QrCode, b.QrText),

    _Op("POST /api/guests", "anyone", "Become a player, or rename the one who asks",
        b.Me, b.NameChoice, statuses=(201, 200)),
    _Op("GET /api/session", "anyone", "Who is asking", b.Session),
    _Op("POST /api/session", "anyone", "Sign in", b.Me, b.Credentials),
    _Op("DELETE /api/session", "anyone", "Sign out", b.Session),
    _Op("PATCH /api/me", "player", "Change your name", b.Me, b.NameChoice),
    _Op("DELETE /api/me", "person", "Delete your account and bots", b.Session, b.PasswordProof),
    _Op("POST /api/me/account", "person", "Add a username and password", b.Me, b.Credentials),
    _Op("PUT /api/me/password", "person", "Change your password", b.Me, b.PasswordChange),
    _Op("POST /api/me/top-up", "player", "Get new chips when broke", b.Me),

    _Op("GET /api/me/bots", "person", "List your bots", b.OwnBots),
    _Op("POST /api/me/bots", "person", "Make a bot and its token",
        b.BotToken, b.NameChoice, statuses=(201,)),
    _Op("DELETE /api/me/bots/{id}", "person", "Delete a bot and its token", b.OwnBots),

    _Op("GET /api/tables", "anyone", "List the public tables", b.Lobby),
    _Op("POST /api/tables", "player", "Open a table", b.TableRef, b.NewTable, statuses=(201,)),
    _Op("GET /api/tables/{code}", "anyone", "Look at a table", TableSummary),
    _Op("GET /api/tables/{code}/socket", "anyone", "Open a table's WebSocket (docs/socket.md)",
        None, statuses=(101,)),
    _Op("POST /api/quick-play", "player", "Take a seat, at a new table if need be",
        b.TableRef, b.QuickPlay, statuses=(200, 201)),
    _Op("POST /api/practice", "anyone", "Play known cards for no chips",
        b.PracticeSteps, b.Practice),

    _Op("GET /api/me/games", "player", "Your games, newest first", b.History, query=("before",)),
    _Op("GET /api/me/statement", "player", "Your chips' movements, newest first",
        b.Statement, query=("before",)),
    _Op("GET /api/me/export", "player", "Everything kept about you", Export),
    _Op("GET /api/games/{id}", "anyone", "Replay a finished game", b.Replay),
    _Op("GET /api/games/{id}/record", "anyone", "A game's record, as the asker saw it", Record),
    _Op("GET /api/games/{id}/review", "player", "The coach's review of your game", b.Review),
    _Op("GET /api/players/{id}", "anyone", "A player's results", b.Profile),
    _Op("GET /api/leaderboards/{game}", "anyone", "The best-rated players", b.Leaderboard),

    _Op("POST /api/sheets", "anyone", "Start a score sheet",
        s.SheetKeys, s.NewSheet, statuses=(201,)),
    _Op("GET /api/sheets/{id}", "anyone", "Follow a score sheet", s.SheetNews, query=("seen",)),
    _Op("POST /api/sheets/{id}/changes", "anyone", "Change a score sheet, with its token",
        s.Verdict, s.SheetChange),
    _Op("GET /api/sheets/{id}/csv", "anyone", "Export a score sheet",
        "text/csv", query=("language",)),
    _Op("DELETE /api/sheets/{id}", "anyone", "Delete a score sheet, with its token",
        s.SheetRef, s.SheetProof),
)
# fmt: on

PARAMETERS: Final[dict[str, Schema]] = {
    "id": {"schema": {"type": "string"}, "required": True},
    "code": {"schema": {"type": "string"}, "required": True},
    "game": {"schema": {"type": "string", "enum": list(GAMES)}, "required": True},
    "stake": {"schema": {"type": "integer"}, "description": "In chips; the usual one by default."},
    "before": {"schema": {"type": "integer"}, "description": "The last `cursor` of a page."},
    "seen": {"schema": {"type": "integer"}, "description": "The `version` that the asker has."},
    "language": {"schema": {"type": "string", "enum": list(LANGUAGES), "default": LANGUAGES[0]}},
}

_SECURITY: Final[dict[str, list[Schema]]] = {
    "anyone": [{}, {"cookie": []}, {"token": []}],
    "player": [{"cookie": []}, {"token": []}],
    "person": [{"cookie": []}],
}

routes = web.RouteTableDef()


@routes.get("/api/openapi.json")
async def get_document(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    return reply(await context.worker.run(lambda: _document(context.cookie_name)))


@cache
def _document(cookie_name: str) -> bytes:
    used = (kind for operation in OPERATIONS for kind in (operation.body, operation.response))
    kinds = [b.Problem, *(kind for kind in used if kind and not isinstance(kind, str))]
    found, definitions = describe_types(kinds, "#/components/schemas/{name}")
    schemas = dict(zip(kinds, found, strict=True))
    paths: dict[str, Schema] = {}
    for operation in OPERATIONS:
        method, path = operation.route.split()
        paths.setdefault(path, {})[method.lower()] = _describe(operation, schemas)
    return msgspec.json.encode(
        {
            "openapi": "3.1.0",
            "info": {"title": "Chiếu Bài", "version": version("chieubai")},
            # Relative to this document, so that it holds under any host and sub-path.
            "servers": [{"url": ".."}],
            "paths": paths,
            "components": {
                "schemas": definitions,
                "securitySchemes": {
                    "cookie": {"type": "apiKey", "in": "cookie", "name": cookie_name},
                    "token": {"type": "http", "scheme": "bearer", "description": "A bot's token."},
                },
            },
        }
    )


def _describe(operation: Operation, schemas: dict[Any, Schema]) -> Schema:
    def content(kind: Any) -> Schema:
        if isinstance(kind, str):
            return {"content": {kind: {}}}
        return {"content": {"application/json": {"schema": schemas[kind]}}} if kind else {}

    places = {"path": re.findall(r"{(\w+)}", operation.route), "query": operation.query}
    responses = {
        str(status): {"description": HTTPStatus(status).phrase, **content(operation.response)}
        for status in operation.statuses
    }
    described = {
        "operationId": "_".join(re.findall(r"[a-z]+", operation.route.lower().replace("/api", ""))),
        "summary": operation.summary,
        "security": _SECURITY[operation.who],
        "parameters": [
            {"name": name, "in": place, **PARAMETERS[name]}
            for place, names in places.items()
            for name in names
        ],
        "responses": {**responses, "default": {"description": "Refused", **content(b.Problem)}},
    }
    if operation.body:
        described["requestBody"] = {"required": True, **content(operation.body)}
    return described
