"""What `chieubai admin` calls. These routes are private to it and may change."""

import hmac
import secrets
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from chieubai.room.orders import CloseTable
from chieubai.room.refusals import RefusedError
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import read_body, reply
from chieubai.server.passwords import hash_password
from chieubai.server.routes.accounts import stand_up_everywhere
from chieubai.store import accounts, invitations, moderation, tables

routes = web.RouteTableDef()


class Order(Struct, frozen=True):
    """`target` is a player, a table or a search, as the route needs."""

    target: str = ""
    limit: Annotated[int, Meta(ge=1, le=100_000)] = 50
    uses: Annotated[int, Meta(ge=1, le=10_000)] = 1
    days: Annotated[int, Meta(ge=1, le=3_650)] = 7


async def _read(request: web.Request) -> tuple[Context, Order]:
    context = request.app[CONTEXT]
    given = request.headers.get("Authorization", "").encode(errors="replace")
    if not hmac.compare_digest(given, f"Bearer {context.admin_token}".encode()):
        raise RefusedError("forbidden", "this takes the token in the server's data folder")
    order = await read_body(request, Order)
    if "\0" in order.target:
        raise RefusedError("bad_request", "no name or code holds a NUL character")
    return context, order


@routes.post("/admin/players")
async def list_players(request: web.Request) -> web.Response:
    context, order = await _read(request)
    return reply(
        await context.database.read(
            lambda db: moderation.list_players(db, order.target, order.limit)
        )
    )


@routes.post("/admin/{verb:ban|unban}")
async def set_banned(request: web.Request) -> web.Response:
    context, order = await _read(request)
    is_banned = request.match_info["verb"] == "ban"
    player = await context.database.read(lambda db: moderation.find_player(db, order.target))
    changed = await context.database.write(lambda db: moderation.set_banned(db, player, is_banned))
    for banned in changed if is_banned else ():
        context.room.sign_out(banned)
        await stand_up_everywhere(context, banned, only_between_games=False)
    return reply({"player": player})


@routes.post("/admin/reset-password")
async def reset_password(request: web.Request) -> web.Response:
    context, order = await _read(request)
    player = await context.database.read(lambda db: moderation.find_player(db, order.target))
    if not await context.database.read(lambda db: accounts.login_of(db, player)):
        raise RefusedError("bad_request", f"player {player} is a guest and has no password")
    password = "-".join(secrets.token_hex(2) for _ in range(4))
    hashed = await hash_password(password)
    await context.database.write(lambda db: accounts.set_password(db, player, hashed))
    context.room.sign_out(player)
    return reply({"player": player, "password": password})


@routes.post("/admin/reports")
async def list_reports(request: web.Request) -> web.Response:
    context, order = await _read(request)
    return reply(await context.database.read(lambda db: moderation.list_reports(db, order.limit)))


@routes.post("/admin/tables")
async def list_tables(request: web.Request) -> web.Response:
    context, order = await _read(request)
    return reply(
        await context.database.read(
            lambda db: tables.list_tables(db, only_public=False, limit=order.limit)
        )
    )


@routes.post("/admin/close")
async def close_table(request: web.Request) -> web.Response:
    context, order = await _read(request)
    await context.room.order(order.target, CloseTable())
    return reply({})


@routes.post("/admin/invite")
async def invite(request: web.Request) -> web.Response:
    context, order = await _read(request)
    token = await context.database.write(
        lambda db: invitations.create_invitation(db, order.uses, order.days)
    )
    return reply({"token": token, "is_needed": context.config.invite_only})
