"""Tokens for a player's own bots."""

from aiohttp import web

from chieubai.room.names import read_name
from chieubai.room.refusals import RefusedError
from chieubai.server import peer
from chieubai.server.bodies import BotToken, NameChoice, OwnBots
from chieubai.server.context import CONTEXT
from chieubai.server.http import read_body, reply
from chieubai.server.routes.accounts import erase
from chieubai.store import bots

routes = web.RouteTableDef()


@routes.get("/api/me/bots")
async def list_bots(request: web.Request) -> web.Response:
    person = await peer.require_human(request)
    found = await request.app[CONTEXT].database.read(lambda db: bots.bots_of(db, person.id))
    return reply(OwnBots(found))


@routes.post("/api/me/bots")
async def create_bot(request: web.Request) -> web.Response:
    context, person = request.app[CONTEXT], await peer.require_human(request)
    name = read_name((await read_body(request, NameChoice)).name)
    context.new_guests.check(peer.client_address(request))
    made = await context.database.write(lambda db: bots.create_bot(db, person.id, name))
    return reply(BotToken(*made), 201)


@routes.delete("/api/me/bots/{id:[0-9]{1,15}}")
async def delete_bot(request: web.Request) -> web.StreamResponse:
    context, person = request.app[CONTEXT], await peer.require_human(request)
    bot = int(request.match_info["id"])
    if all(
        bot != own.id for own in await context.database.read(lambda db: bots.bots_of(db, person.id))
    ):
        raise RefusedError("not_found", "you have no such bot")
    await erase(context, bot)
    return await list_bots(request)
