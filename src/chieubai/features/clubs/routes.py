"""The clubs' routes."""

from typing import Annotated, Final

from sqlalchemy import Connection

from chieubai.api.call import Call
from chieubai.api.routing import Query, Route
from chieubai.features.clubs import bodies, membership, queries, tables
from chieubai.features.clubs.standings import standings_of
from chieubai.features.rule_sets.queries import RuleSet, RuleSetRef, checked_set
from chieubai.games import GAMES
from chieubai.store.members import ClubRef

_CLUB: Final = "/api/clubs/{id:[0-9A-Za-z]{1,40}}"
_MEMBER: Final = _CLUB + "/members/{player:[0-9]{1,15}}"

Game = Annotated[str, Query(choices=("all", *GAMES))]


@Route("POST /api/clubs", "person", "Found a club", statuses=(201,))
async def create_club(call: Call, body: bodies.NewClub) -> ClubRef:
    call.context.new_tables.check(call.person.id)
    return await call.context.write(queries.create, call.context.node.env, call.person.id, body)


@Route("GET /api/me/clubs", "player", "Your clubs")
async def list_clubs(call: Call) -> bodies.OwnClubs:
    return bodies.OwnClubs(await call.context.read(membership.clubs_of, call.person.id))


# The token is in the body, since proxies log addresses.
@Route("POST /api/club-invitations/check", "anyone", "See which club an invitation is to")
async def check_invitation(call: Call, body: bodies.ClubInvitation) -> bodies.InvitingClub:
    return await call.context.read(membership.inviting_club, body.token, await call.find_player())


@Route("POST /api/club-invitations/accept", "person", "Join a club")
async def accept_invitation(call: Call, body: bodies.ClubInvitation) -> ClubRef:
    env = call.context.node.env
    return await call.context.write(membership.join, env, body.token, call.person.id)


@Route(f"GET {_CLUB}", "player", "Look at a club, as a member")
async def get_club(call: Call, id: str) -> bodies.Club:
    return await call.context.read(queries.describe, id, call.person.id)


@Route(f"PUT {_CLUB}", "person", "Set a club's name and time zone, as a club owner")
async def change_club(call: Call, id: str, body: bodies.NewClub) -> bodies.Club:
    await call.context.write(queries.change, id, call.person.id, body)
    return await get_club(call, id)


@Route(f"DELETE {_CLUB}", "person", "Delete a club and its standings, as a club owner")
async def delete_club(call: Call, id: str) -> bodies.OwnClubs:
    def delete(db: Connection) -> None:
        membership.delete_club(db, membership.lock_as_club_owner(db, id, call.person.id))

    await call.context.write(delete)
    return await list_clubs(call)


@Route(f"POST {_CLUB}/invitation", "person", "Replace a club's invitation link, as a club owner")
async def renew_invitation(call: Call, id: str) -> bodies.Club:
    await call.context.write(membership.renew_invitation, id, call.person.id)
    return await get_club(call, id)


@Route(f"PUT {_MEMBER}", "person", "Make a member a club owner or not, as a club owner")
async def set_role(call: Call, id: str, player: str, body: bodies.ClubRole) -> bodies.Club:
    await call.context.write(membership.set_role, id, call.person.id, int(player), body.is_owner)
    return await get_club(call, id)


@Route(f"DELETE {_MEMBER}", "person", "Leave a club, or as a club owner remove a member")
async def remove_member(call: Call, id: str, player: str) -> bodies.OwnClubs:
    env, asker = call.context.node.env, call.person.id
    if int(player) == asker:
        await call.context.write(membership.leave, env, id, asker)
    elif not await call.context.write(membership.expel, env, id, asker, int(player)):
        return await list_clubs(call)
    await tables.show_out(call.context, id, int(player))
    return await list_clubs(call)


@Route(f"POST {_CLUB}/rule-sets", "person", "Save house rules for a club, as a club owner")
async def save_rule_set(call: Call, id: str, body: RuleSet) -> bodies.Club:
    await call.context.write(queries.save_set, id, call.person.id, checked_set(body))
    return await get_club(call, id)


@Route(f"DELETE {_CLUB}/rule-sets", "person", "Delete a club's house rules, as a club owner")
async def delete_rule_set(call: Call, id: str, body: RuleSetRef) -> bodies.Club:
    await call.context.write(queries.delete_set, id, call.person.id, body)
    return await get_club(call, id)


@Route(f"GET {_CLUB}/tables", "player", "List a club's open tables, as a member")
async def list_tables(call: Call, id: str) -> bodies.ClubTables:
    return bodies.ClubTables(await call.context.read(queries.open_tables, id, call.person.id))


@Route(
    f"GET {_CLUB}/standings/{{period:current|all|[0-9]{{4}}-[0-9]{{2}}}}",
    "player",
    "A club's standings for a month such as 2027-02, the `current` one, or `all`",
)
async def get_standings(call: Call, id: str, period: str, game: Game) -> bodies.ClubStandings:
    now, only = call.context.node.env.unix_time(), None if game == "all" else game
    return await call.context.read(standings_of, id, call.person.id, period, only, now)
