"""Becoming a player, and one's own chips."""

from aiohttp import web
from sqlalchemy import Connection

from chieubai.room.names import read_name
from chieubai.room.state import Person
from chieubai.server import peer
from chieubai.server.bodies import Me, NameChoice, Session
from chieubai.server.context import CONTEXT
from chieubai.server.http import read_body, reply
from chieubai.store import invitations, players

routes = web.RouteTableDef()


async def describe_me(request: web.Request, person: Person) -> Me:
    held = await request.app[CONTEXT].database.read(lambda db: players.holdings(db, person.id))
    return Me(
        person.id,
        person.name,
        held.username,
        held.wallet,
        held.at_tables,
        held.is_broke,
        held.tables,
    )


@routes.get("/api/session")
async def get_session(request: web.Request) -> web.Response:
    person, token = await peer.find_person(request), peer.session_token(request)
    response = reply(Session(await describe_me(request, person) if person else None))
    if person and token:
        # A guest has nothing but the cookie, so each visit renews it.
        peer.set_session(request, response, token)
    return response


@routes.post("/api/guests")
async def create_guest(request: web.Request) -> web.StreamResponse:
    # A second tab that asks again must not replace the cookie, and the chips with it.
    if await peer.find_person(request):
        return await rename(request)
    context = request.app[CONTEXT]
    choice = await read_body(request, NameChoice)
    name = read_name(choice.name)
    context.new_guests.check(peer.client_address(request))

    def admit(db: Connection) -> tuple[Person, str]:
        if context.config.invite_only:
            invitations.use_invitation(db, choice.invitation)
        return players.create_guest(db, name)

    person, token = await context.database.write(admit)
    response = reply(await describe_me(request, person), 201)
    peer.set_session(request, response, token)
    return response


@routes.patch("/api/me")
async def rename(request: web.Request) -> web.Response:
    person = await peer.require_person(request)
    name = read_name((await read_body(request, NameChoice)).name)
    await request.app[CONTEXT].database.write(lambda db: players.rename(db, person.id, name))
    return reply(await describe_me(request, Person(person.id, name)))


@routes.post("/api/me/top-up")
async def top_up(request: web.Request) -> web.Response:
    person = await peer.require_person(request)
    await request.app[CONTEXT].database.write(lambda db: players.top_up(db, person.id))
    return reply(await describe_me(request, person))
