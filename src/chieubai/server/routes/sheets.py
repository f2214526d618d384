"""Score sheets for games with real cards. They need no player, and touch no chips."""

from typing import Final

from aiohttp import web
from msgspec.structs import replace
from sqlalchemy import Connection

from chieubai.errors import SetupError
from chieubai.room.names import comparable, read_name
from chieubai.room.refusals import RefusedError
from chieubai.server import peer
from chieubai.server.context import CONTEXT
from chieubai.server.http import attachment, query_number, read_body, reply
from chieubai.server.sheet_bodies import (
    NewSheet,
    Objection,
    SheetChange,
    SheetKeys,
    SheetNews,
    SheetProof,
    SheetRef,
    Verdict,
)
from chieubai.sheets.export import LANGUAGES, to_csv
from chieubai.sheets.faults import SheetError
from chieubai.sheets.scores import score
from chieubai.sheets.sheet import SetPlayer, Sheet, SheetPlayer, start_sheet
from chieubai.store import sheets

_SHEET: Final = "/api/sheets/{id:[0-9A-Za-z]{1,40}}"

routes = web.RouteTableDef()


@routes.post("/api/sheets")
async def create_sheet(request: web.Request) -> web.Response:
    context, wanted = request.app[CONTEXT], await read_body(request, NewSheet)
    names = [read_name(name) for name in wanted.names]
    try:
        sheet = start_sheet(names, wanted.stake, wanted.preset, wanted.rules, comparable)
    except SetupError as error:
        raise RefusedError("bad_settings", str(error)) from None
    except SheetError as error:
        raise RefusedError("same_name", str(error)) from None
    context.new_sheets.check(peer.client_address(request))
    keys = await context.database.write(lambda db: sheets.create_sheet(db, sheet))
    return reply(SheetKeys(*keys), 201)


@routes.get(_SHEET)
async def get_sheet(request: web.Request) -> web.Response:
    context, sheet_id = request.app[CONTEXT], request.match_info["id"]
    seen = query_number(request, "seen")

    def load_if_changed(db: Connection) -> Sheet | None:
        is_seen = seen is not None and seen == sheets.sheet_version(db, sheet_id)
        return None if is_seen else sheets.load_sheet(db, sheet_id)

    sheet = await context.database.read(load_if_changed)
    return reply(SheetNews(await context.worker.run(lambda: score(sheet)) if sheet else None))


def _tidied(player: SheetPlayer) -> SheetPlayer:
    return replace(player, name=read_name(player.name))


@routes.post(f"{_SHEET}/changes")
async def change_sheet(request: web.Request) -> web.Response:
    context, sent = request.app[CONTEXT], await read_body(request, SheetChange)
    sheet_id, change = request.match_info["id"], sent.change
    if isinstance(change, SetPlayer):
        change = SetPlayer(_tidied(change.player), change.was and _tidied(change.was))
    try:
        sheet = await context.database.write(
            lambda db: sheets.change_sheet(db, sheet_id, sent.token, sent.id, change)
        )
    except SetupError as error:
        raise RefusedError("bad_settings", str(error)) from None
    except SheetError as error:
        return reply(Verdict(None, Objection(error.code, str(error), error.game)))
    return reply(Verdict(await context.worker.run(lambda: score(sheet)), None))


@routes.get(f"{_SHEET}/csv")
async def export_sheet(request: web.Request) -> web.Response:
    context, language = request.app[CONTEXT], request.query.get("language", LANGUAGES[0])
    if language not in LANGUAGES:
        raise RefusedError("bad_request", f"language must be {' or '.join(LANGUAGES)}")
    sheet = await context.database.read(lambda db: sheets.load_sheet(db, request.match_info["id"]))
    return web.Response(
        body=await context.worker.run(lambda: to_csv(score(sheet), language)),
        content_type="text/csv",
        charset="utf-8",
        headers=attachment(f"sam-loc-{request.match_info['id'][:6]}.csv"),
    )


@routes.delete(_SHEET)
async def delete_sheet(request: web.Request) -> web.Response:
    sheet_id, proof = request.match_info["id"], await read_body(request, SheetProof)
    await request.app[CONTEXT].database.write(
        lambda db: sheets.delete_sheet(db, sheet_id, proof.token)
    )
    return reply(SheetRef(sheet_id))
