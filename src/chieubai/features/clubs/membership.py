"""Joining a club and leaving it. Changes take its lock, so it always keeps a club owner."""

import secrets
from typing import Final

from sqlalchemy import Connection, delete, func, insert, select, true, update

from chieubai.features.clubs.bodies import InvitingClub, OwnClub
from chieubai.features.events import departures
from chieubai.protocol.refusals import RefusedError
from chieubai.store.announcing import announce, announce_events
from chieubai.store.maintenance.shared import count_rows
from chieubai.store.members import (
    BY_SENIORITY,
    IS_ACTIVE,
    ClubRef,
    check_member,
    club_owners,
    find_club,
    is_member,
    members_of,
)
from chieubai.store.players import lock, lock_active
from chieubai.store.schema import club_results, clubs, events, members
from chieubai.table.environment import Environment

MAX_MEMBERS: Final = 1_000
MAX_CLUBS_A_PLAYER: Final = 20


def new_invitation() -> str:
    # Chat apps leave a final - or _ out of a link.
    return secrets.token_hex(12)


def lock_as_club_owner(connection: Connection, club: str, player: int) -> str:
    """Lock the club for a change that only a club owner may make, and announce that change."""
    club = check_member(connection, club, player, locks=True)
    if player not in club_owners(connection, club):
        raise RefusedError("not_owner", "only a club owner can do that")
    _announce(connection, club)
    return club


def count_members(connection: Connection, club: str) -> int:
    return connection.scalar(members_of(club).with_only_columns(func.count(members.c.player))) or 0


def roles_in(connection: Connection, club: str) -> dict[int, bool]:
    """Whether each member is a club owner, in the order in which they joined."""
    owners = set(club_owners(connection, club))
    listed = connection.scalars(members_of(club).order_by(*BY_SENIORITY))
    return {player: player in owners for player in listed}


def clubs_of(connection: Connection, player: int) -> list[OwnClub]:
    rows = connection.execute(
        select(clubs.c.id, clubs.c.name, members.c.joined_at)
        .join(members, members.c.club == clubs.c.id)
        .where(members.c.player == player)
        .order_by(members.c.joined_at.desc(), clubs.c.id)
    ).all()
    return [
        OwnClub(id, name, count_members(connection, id), player in club_owners(connection, id), at)
        for id, name, at in rows
    ]


def inviting_club(connection: Connection, token: str, player: int | None) -> InvitingClub:
    club = _invited_to(connection, token, locks=False)
    is_in = is_member(connection, club.id, player)
    return InvitingClub(club.id, club.name, count_members(connection, club.id), is_in)


def join(connection: Connection, env: Environment, token: str, player: int) -> ClubRef:
    lock_active(connection, player)
    club = _invited_to(connection, token, locks=True)
    if not is_member(connection, club.id, player):
        if count_members(connection, club.id) >= MAX_MEMBERS:
            raise RefusedError("club_full", f"this club is full at {MAX_MEMBERS:,} members")
        add_member(connection, club.id, player, env.unix_time(), is_owner=False)
        departures.review(connection, env, player, club.id)
    return club


def add_member(
    connection: Connection, club: str, player: int, now: float, *, is_owner: bool
) -> None:
    if count_rows(connection, members, members.c.player == player) >= MAX_CLUBS_A_PLAYER:
        raise RefusedError(
            "too_many_clubs", f"you are in {MAX_CLUBS_A_PLAYER} clubs; leave one first"
        )
    row = {"club": club, "player": player, "is_owner": is_owner, "joined_at": int(now)}
    connection.execute(insert(members), row)
    _announce(connection, club)


def set_role(connection: Connection, club: str, asker: int, player: int, is_owner: bool) -> None:
    club = lock_as_club_owner(connection, club, asker)
    if not is_member(connection, club, player):
        raise RefusedError("not_found", "that player is not in the club")
    if not is_owner and club_owners(connection, club) == [player]:
        raise _last_owner()
    role = update(members).filter_by(club=club, player=player).values(is_owner=is_owner)
    connection.execute(role)


def leave(connection: Connection, env: Environment, club: str, player: int) -> None:
    """Take the player out of the club. If they were its last member, it is deleted."""
    lock(connection, player)
    club = check_member(connection, club, player, locks=True)
    owners = connection.scalars(members_of(club).where(members.c.is_owner == true())).all()
    if owners == [player] and count_members(connection, club) > 1:
        raise _last_owner()
    _take_out(connection, env, club, player)


def expel(connection: Connection, env: Environment, club: str, asker: int, player: int) -> bool:
    """The link changes too, or they could simply come back. Returns whether they were in."""
    lock(connection, player)
    club = lock_as_club_owner(connection, club, asker)
    if was_in := is_member(connection, club, player):
        renew_invitation(connection, club, asker)
        _take_out(connection, env, club, player)
    return was_in


def renew_invitation(connection: Connection, club: str, asker: int) -> None:
    club = lock_as_club_owner(connection, club, asker)
    connection.execute(update(clubs).filter_by(id=club).values(invitation=new_invitation()))


def leave_all(connection: Connection, env: Environment, player: int) -> None:
    """Take a player who is being deleted out of all their clubs."""
    own = select(members.c.club).filter_by(player=player).order_by(members.c.club)
    for club in connection.scalars(own).all():
        find_club(connection, club, locks=True)
        _take_out(connection, env, club, player)


def delete_club(connection: Connection, club: str) -> None:
    """Delete a club. Its events and open tables stay, for those who are in them."""
    for table in (club_results, members):
        connection.execute(delete(table).filter_by(club=club))
    connection.execute(delete(clubs).filter_by(id=club))


def _take_out(connection: Connection, env: Environment, club: str, player: int) -> None:
    """If no club owner is left, the longest-standing member becomes one. An empty club goes."""
    connection.execute(delete(members).filter_by(club=club, player=player))
    _announce(connection, club)
    departures.leave_club(connection, env, player, club)
    order = members.c.is_owner.desc(), IS_ACTIVE.desc(), *BY_SENIORITY
    heir = connection.scalar(
        select(members.c.player).filter_by(club=club).order_by(*order).limit(1)
    )
    if heir is None:
        delete_club(connection, club)
    else:
        connection.execute(update(members).filter_by(club=club, player=heir).values(is_owner=True))


def _announce(connection: Connection, club: str) -> None:
    """Its events show its name, and are run by its club owners."""
    announce(connection, f"club/{club}")
    announce_events(connection, events.c.club == club)


def _invited_to(connection: Connection, token: str, *, locks: bool) -> ClubRef:
    """A club whose members are all banned takes nobody, who would then run it."""
    query = select(clubs.c.id, clubs.c.name).filter_by(invitation=token if token.isalnum() else "")
    row = connection.execute(query.with_for_update() if locks else query).first()
    if row is None or not count_members(connection, row.id):
        raise RefusedError("not_found", "this invitation is no longer good; ask for a new link")
    return ClubRef(*row)


def _last_owner() -> RefusedError:
    return RefusedError("last_owner", "make somebody else a club owner first")
