"""The score sheets' routes."""

from typing import Annotated, Final

from msgspec.structs import replace

from chieubai.api.call import Call
from chieubai.api.routing import Query, Route
from chieubai.features.accounts.names import read_name
from chieubai.features.sheets import bodies, queries
from chieubai.features.sheets.export import LANGUAGES, to_csv
from chieubai.features.sheets.faults import SheetError
from chieubai.features.sheets.scores import score
from chieubai.features.sheets.sheet import SetPlayer, SheetPlayer, start_sheet
from chieubai.protocol.refusals import RefusedError

_SHEET: Final = "/api/sheets/{id:[0-9A-Za-z]{1,40}}"

Seen = Annotated[int | None, Query("The `version` that the asker has.")]
Language = Annotated[str, Query(choices=LANGUAGES)]


@Route("POST /api/sheets", "anyone", "Start a score sheet", statuses=(201,))
async def create_sheet(call: Call, body: bodies.NewSheet) -> bodies.SheetKeys:
    try:
        sheet = start_sheet(list(map(read_name, body.names)), body.stake, body.preset, body.rules)
    except SheetError as error:
        raise RefusedError("same_name", str(error)) from None
    call.context.new_sheets.check(call.address)
    return bodies.SheetKeys(*await call.context.write(queries.create_sheet, sheet))


@Route(f"GET {_SHEET}", "anyone", "Follow a score sheet")
async def get_sheet(call: Call, id: str, seen: Seen) -> bodies.SheetNews:
    if seen is not None and seen == await call.context.read(queries.sheet_version, id):
        return bodies.SheetNews(None)
    sheet = await call.context.read(queries.load_sheet, id)
    return bodies.SheetNews(await call.context.thread.run(lambda: score(sheet)))


@Route(f"POST {_SHEET}/changes", "anyone", "Change a score sheet, with its token")
async def change_sheet(call: Call, id: str, body: bodies.SheetChange) -> bodies.Verdict:
    change = body.change
    if isinstance(change, SetPlayer):
        change = SetPlayer(_tidied(change.player), change.was and _tidied(change.was))
    try:
        sheet = await call.context.write(queries.change_sheet, id, body.token, body.id, change)
    except SheetError as error:
        return bodies.Verdict(None, bodies.Objection(error.code, str(error), error.game))
    return bodies.Verdict(await call.context.thread.run(lambda: score(sheet)), None)


@Route(f"GET {_SHEET}/csv", "anyone", "Export a score sheet", returns="text/csv")
async def export_sheet(call: Call, id: str, language: Language) -> bytes:
    sheet = await call.context.read(queries.load_sheet, id)
    call.response.headers["Content-Type"] = "text/csv; charset=utf-8"
    call.attach_as(f"sam-loc-{id[:6]}.csv")
    return await call.context.thread.run(lambda: to_csv(score(sheet), language))


@Route(f"DELETE {_SHEET}", "anyone", "Delete a score sheet, with its token")
async def delete_sheet(call: Call, id: str, body: bodies.SheetProof) -> bodies.SheetRef:
    await call.context.write(queries.delete_sheet, id, body.token)
    return bodies.SheetRef(id)


def _tidied(player: SheetPlayer) -> SheetPlayer:
    return replace(player, name=read_name(player.name))
