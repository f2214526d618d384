"""What `chieubai admin` calls. These routes are private to it and may change."""

from typing import Annotated

from msgspec import Meta, Struct

from chieubai.api.call import Call
from chieubai.api.routing import Route
from chieubai.features.accounts.invitations import create_invitation
from chieubai.features.admin import queries, service
from chieubai.store import listings


class Arguments(Struct, frozen=True):
    """`target` is a player, a table or a search, as the route needs."""

    target: Annotated[str, Meta(pattern=r"^[^\x00]*$")] = ""
    limit: Annotated[int, Meta(ge=1, le=100_000)] = 50
    uses: Annotated[int, Meta(ge=1, le=10_000)] = 1
    days: Annotated[int, Meta(ge=1, le=3_650)] = 7


@Route("POST /admin/players", "operator")
async def list_players(call: Call, body: Arguments) -> object:
    return await call.context.read(queries.list_players, body.target, body.limit)


@Route("POST /admin/ban", "operator")
async def ban(call: Call, body: Arguments) -> object:
    player = await call.context.read(queries.find_player, body.target)
    await service.ban(call.context, player.id)
    return {"player": player.label}


@Route("POST /admin/unban", "operator")
async def unban(call: Call, body: Arguments) -> object:
    player = await call.context.read(queries.find_player, body.target)
    await call.context.write(queries.set_banned, player.id, is_banned=False)
    return {"player": player.label}


@Route("POST /admin/reset-password", "operator")
async def reset_password(call: Call, body: Arguments) -> object:
    player = await call.context.read(queries.find_player, body.target)
    return {"player": player.label, "password": await service.reset_password(call.context, player)}


@Route("POST /admin/reports", "operator")
async def list_reports(call: Call, body: Arguments) -> object:
    return await call.context.read(queries.list_reports, body.limit)


@Route("POST /admin/tables", "operator")
async def list_tables(call: Call, body: Arguments) -> object:
    return await call.context.read(listings.list_tables, only_public=False, limit=body.limit)


@Route("POST /admin/close", "operator")
async def close_table(call: Call, body: Arguments) -> object:
    await service.close_table(call.context, body.target.upper())
    return {}


@Route("POST /admin/invite", "operator")
async def invite(call: Call, body: Arguments) -> object:
    token = await call.context.write(create_invitation, body.uses, body.days)
    return {"token": token, "is_needed": call.context.config.invite_only}
