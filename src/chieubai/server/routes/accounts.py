"""Usernames and passwords, signing in and out, and taking or deleting one's data."""

from contextlib import suppress

from aiohttp import web
from sqlalchemy import Connection

from chieubai.room.names import clean_line, comparable, read_username
from chieubai.room.orders import ForgetName, StandUp
from chieubai.room.refusals import RefusedError
from chieubai.room.state import Person
from chieubai.server import peer
from chieubai.server.bodies import Credentials, PasswordChange, PasswordProof, Session
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import read_body, reply
from chieubai.server.passwords import check_password, hash_password
from chieubai.server.routes.players import describe_me
from chieubai.store import accounts, bots, players

routes = web.RouteTableDef()


@routes.post("/api/me/account")
async def register(request: web.Request) -> web.Response:
    context, person = request.app[CONTEXT], await peer.require_human(request)
    given = await read_body(request, Credentials)
    username = read_username(given.username)
    context.sign_ins.check(peer.client_address(request))
    hashed = await hash_password(given.password)
    await context.database.write(lambda db: accounts.register(db, person.id, username, hashed))
    return reply(await describe_me(request, person))


@routes.post("/api/session")
async def sign_in(request: web.Request) -> web.Response:
    context, given = request.app[CONTEXT], await read_body(request, Credentials)
    username = clean_line(given.username[:100])
    _count_attempt(request, comparable(username))
    login = await context.database.read(lambda db: accounts.login_for(db, username))
    await check_password(login.password_hash if login else None, given.password)
    assert login is not None
    if login.is_banned:
        raise players.banned()
    token = await context.database.write(lambda db: players.open_session(db, login.person.id))
    response = reply(await describe_me(request, login.person))
    peer.set_session(request, response, token)
    return response


@routes.delete("/api/session")
async def sign_out(request: web.Request) -> web.Response:
    context, token = request.app[CONTEXT], peer.session_token(request)
    person = None
    with suppress(RefusedError):
        person = await peer.find_person(request)
    if token:
        await context.database.write(lambda db: players.close_session(db, token))
    if person:
        context.room.sign_out(person.id)
    return _signed_out(context)


@routes.put("/api/me/password")
async def change_password(request: web.Request) -> web.Response:
    context, person = request.app[CONTEXT], await peer.require_human(request)
    given = await read_body(request, PasswordChange)
    if not await _confirm_owner(request, person, given.old):
        raise RefusedError("bad_request", "a guest has no password; add a username first")
    hashed = await hash_password(given.new)

    def change(db: Connection) -> str:
        accounts.set_password(db, person.id, hashed)
        return players.open_session(db, person.id)

    token = await context.database.write(change)
    context.room.sign_out(person.id)
    response = reply(await describe_me(request, person))
    peer.set_session(request, response, token)
    return response


@routes.delete("/api/me")
async def delete_account(request: web.Request) -> web.Response:
    context, person = request.app[CONTEXT], await peer.require_human(request)
    await _confirm_owner(request, person, (await read_body(request, PasswordProof)).password)
    await stand_up_everywhere(context, person.id, only_between_games=True)
    for bot in await context.database.read(lambda db: bots.bots_of(db, person.id)):
        await erase(context, bot.id)
    await erase(context, person.id)
    return _signed_out(context)


async def erase(context: Context, player: int) -> None:
    await stand_up_everywhere(context, player, only_between_games=True)
    await context.database.write(lambda db: accounts.delete_account(db, player))
    context.room.sign_out(player, is_erased=True)
    # Tables that are put away hear nothing from the bus.
    for code in await context.database.read(lambda db: accounts.tables_played_at(db, player)):
        with suppress(RefusedError):
            await context.room.order(code, ForgetName(player))


async def stand_up_everywhere(context: Context, player: int, *, only_between_games: bool) -> None:
    held = await context.database.read(lambda db: players.holdings(db, player))
    for table in held.tables:
        await context.room.order(table.id, StandUp(player, only_between_games))


async def _confirm_owner(request: web.Request, person: Person, password: str) -> bool:
    """Check the password of a player who has one, and say whether they do."""
    login = await request.app[CONTEXT].database.read(lambda db: accounts.login_of(db, person.id))
    if login:
        _count_attempt(request, person.id)
        await check_password(login.password_hash, password)
    return login is not None


def _count_attempt(request: web.Request, account: str | int) -> None:
    context, address = request.app[CONTEXT], peer.client_address(request)
    # In this order, one person's failures use up neither the family's share nor the owner's.
    context.guesses.check((address, account))
    context.sign_ins.check(address)
    context.sign_ins.check(("account", account))


def _signed_out(context: Context) -> web.Response:
    response = reply(Session(None))
    response.del_cookie(context.cookie_name)
    return response
