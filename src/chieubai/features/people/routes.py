"""The routes of a player's people."""

from contextlib import suppress
from typing import Final

from chieubai.api.call import Call
from chieubai.api.limits import Limiter
from chieubai.api.routing import Route
from chieubai.config import Config
from chieubai.features.clubs.tables import check_may_watch
from chieubai.features.lobby.bodies import TableRef
from chieubai.features.people import bodies, calls, hiding
from chieubai.features.people.census import View
from chieubai.features.people.telling import take_census
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.store import circles
from chieubai.store.members import members_only
from chieubai.table.requests import AwaitVisitors, JoinTable

CALLS_A_MINUTE: Final = 20


def _call_rate(_config: Config) -> Limiter:
    return Limiter("calls to a table", CALLS_A_MINUTE)


@Route("GET /api/people", "person", "Your people: their tables, and who is here")
async def get_people(call: Call) -> bodies.People:
    own, view = await _look_around(call)
    return bodies.People(bool(own.circles), own.is_hidden, own.clubs, view.tables, view.here)


@Route("PUT /api/me/hiding", "person", "Hide from your people, or show yourself again")
async def set_hiding(call: Call, body: bodies.Hiding) -> bodies.Hiding:
    await call.context.write(hiding.set_hidden, call.person.id, body.is_hidden)
    return body


@Route("POST /api/tables/{code:[0-9A-Za-z]+}/join", "player", "Sit down, or queue if it is full")
async def join_table(call: Call, code: str, body: bodies.SeenTerms) -> TableRef:
    context, person, code = call.context, call.person, code.upper()
    if await context.read(check_may_watch, code, person.id):
        raise members_only()
    await context.store_claim()
    await context.node.request(code, JoinTable(person, body.game, body.stake))
    # The player has their seat, whether or not a caller can be told.
    with suppress(StorageError):
        if await context.read(calls.is_called, person.id, code, _now(call)):
            await context.write(calls.answer, person.id, code, "coming", _now(call))
    return TableRef(code)


@Route("GET /api/me/calls", "person", "The calls that you have received and made")
async def get_calls(call: Call) -> bodies.Calls:
    return await call.context.read(
        calls.read, call.person.id, _now(call), is_invite_only=call.is_invite_only
    )


@Route("POST /api/tables/{code:[0-9A-Za-z]+}/calls", "person", "Call your people to your table")
async def make_calls(call: Call, code: str, body: bodies.NewCalls) -> bodies.Calls:
    context, caller, code, wanted = call.context, call.person.id, code.upper(), body.players
    context.state(_call_rate).check(caller)
    if wanted is None:
        here = (await _look_around(call))[1].here
        wanted = [it.player for it in here if not it.is_playing and it.table != code]
    await context.write(
        calls.make, caller, code, wanted, _now(call), is_invite_only=call.is_invite_only
    )
    present = await get_calls(call)
    ringing = [it for it in present.made if it.table == code and it.answer is None]
    await _await_at(call, code, tuple((it.called.player, it.seconds_left) for it in ringing))
    return present


@Route("POST /api/tables/{code:[0-9A-Za-z]+}/calls/later", "person", "Answer a call with “later”")
async def say_later(call: Call, code: str) -> bodies.Calls:
    player, code = call.person.id, code.upper()
    if await call.context.read(calls.is_called, player, code, _now(call)):
        await call.context.write(calls.answer, player, code, "later", _now(call))
        await _await_at(call, code, ((player, 0),))
    return await get_calls(call)


async def _await_at(call: Call, code: str, seconds: tuple[tuple[int, float], ...]) -> None:
    """The calls stand, even if their table cannot be told."""
    with suppress(RefusedError, StorageError):
        await call.context.node.request(code, AwaitVisitors(seconds))


async def _look_around(call: Call) -> tuple[circles.Company, View]:
    """The asker's own circles are read afresh, so leaving a club shuts them out at once."""
    player = call.person.id
    own = await call.context.read(circles.company_of, player, is_invite_only=call.is_invite_only)
    if not own.circles:
        return own, View([], [])
    return own, (await take_census(call.context)).view(own.circles, player)


def _now(call: Call) -> int:
    return int(call.context.node.env.unix_time())
