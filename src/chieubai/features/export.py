"""Everything that the features keep about a player, as one JSON document."""

from types import GenericAlias
from typing import Any, Final, get_args, get_type_hints

from aiohttp import web
from msgspec import defstruct, json

from chieubai.api.call import Call
from chieubai.api.routing import Route
from chieubai.features.registry import FEATURES

_WHOLE: Final = {key: read for each in FEATURES for key, read in each.exports.items()}
_PAGED: Final = {key: read for each in FEATURES for key, read in each.paged_exports.items()}


def _schema() -> type:
    kinds: dict[str, Any] = {key: get_type_hints(read)["return"] for key, read in _WHOLE.items()}
    for key, read in _PAGED.items():
        _cursor, item = get_args(get_type_hints(read)["return"])
        kinds[key] = GenericAlias(list, item)
    return defstruct("Export", kinds.items())


@Route(
    "GET /api/me/export", "player", "Everything kept about you", returns=_schema(), is_streamed=True
)
async def get_export(call: Call) -> web.StreamResponse:
    """Long lists go a page at a time, and other callers get their turn between two pages."""
    context, player = call.context, call.person.id
    context.heavy.check(player)
    # Once the response has begun, a failure can no longer be told.
    whole = {key: await context.read(read, player) for key, read in _WHOLE.items()}
    call.attach_as("chieubai-export.json")
    response = web.StreamResponse(headers=call.response.headers)
    await response.prepare(call.request)
    await response.write(json.encode(whole)[:-1])
    for key, read_page in _PAGED.items():
        await response.write(b',\n"%b": [' % key.encode())
        cursor, gap = None, b"\n"
        while page := await context.read(read_page, player, cursor):
            await response.write(gap + b",\n".join(map(json.encode, page.values())))
            cursor, gap = list(page)[-1], b",\n"
        await response.write(b"]")
    await response.write(b"}\n")
    return response
