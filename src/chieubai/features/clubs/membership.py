"""Who is in a club. Changes are made under the club's lock, so that it always keeps an owner."""

import secrets
from typing import Final

from msgspec import json
from sqlalchemy import Connection, delete, func, insert, select, update

from chieubai.features.clubs.bodies import ClubRef, InvitingClub, OwnClub
from chieubai.protocol.refusals import RefusedError
from chieubai.store.players import lock_active
from chieubai.store.schema import club_results, clubs, members, tables
from chieubai.table.state import Listing

MAX_MEMBERS: Final = 1_000
MAX_CLUBS_A_PLAYER: Final = 20


def new_invitation() -> str:
    # Chat apps leave a final - or _ out of a link.
    return secrets.token_hex(12)


def is_member(connection: Connection, club: str, player: int | None) -> bool:
    return _count(connection, club=club, player=player) > 0


def check_member(
    connection: Connection, club: str, player: int | None, *, locks: bool = False
) -> str:
    """Returns the club's id as it is stored."""
    if not (club.isascii() and club.isalnum() and _find(connection, club.upper(), locks=locks)):
        raise RefusedError("not_found", "there is no such club")
    if not is_member(connection, club.upper(), player):
        raise _members_only()
    return club.upper()


def lock_as_owner(connection: Connection, club: str, player: int) -> str:
    club = check_member(connection, club, player, locks=True)
    if not _count(connection, club=club, player=player, is_owner=True):
        raise RefusedError("not_owner", "only an owner of the club can do that")
    return club


def check_may_watch(connection: Connection, code: str, player: int | None) -> None:
    """A club's table is for its members, and for those who were seated while they were."""
    is_at_club = tables.c.summary.contains('"club":"')
    listed = select(tables.c.summary).where(tables.c.id == code.upper(), is_at_club)
    if (text := connection.scalar(listed)) is None:
        return
    table = json.decode(text, type=Listing)
    if table.club and player not in table.seated and not is_member(connection, table.club, player):
        raise _members_only()


def clubs_of(connection: Connection, player: int) -> list[OwnClub]:
    others = members.alias()
    count = select(func.count()).where(others.c.club == clubs.c.id).scalar_subquery()
    rows = connection.execute(
        select(clubs.c.id, clubs.c.name, count, members.c.is_owner, members.c.joined_at)
        .join(members, members.c.club == clubs.c.id)
        .where(members.c.player == player)
        .order_by(members.c.joined_at.desc(), clubs.c.id)
    )
    return [OwnClub(*row) for row in rows]


def roles_in(connection: Connection, club: str) -> dict[int, bool]:
    """Whether each member is an owner, in the order in which they joined."""
    roles = select(members.c.player, members.c.is_owner).filter_by(club=club)
    rows = connection.execute(roles.order_by(members.c.joined_at, members.c.player))
    return dict(rows.tuples().all())


def find_club(connection: Connection, club: str | None) -> ClubRef | None:
    return _find(connection, club, locks=False) if club else None


def inviting_club(connection: Connection, token: str, player: int | None) -> InvitingClub:
    club = _invited_to(connection, token, locks=False)
    is_in = is_member(connection, club.id, player)
    return InvitingClub(club.id, club.name, _count(connection, club=club.id), is_in)


def join(connection: Connection, token: str, player: int, now: float) -> ClubRef:
    lock_active(connection, player)
    club = _invited_to(connection, token, locks=True)
    if not is_member(connection, club.id, player):
        if _count(connection, club=club.id) >= MAX_MEMBERS:
            raise RefusedError("club_full", f"this club is full at {MAX_MEMBERS:,} members")
        add_member(connection, club.id, player, now, is_owner=False)
    return club


def add_member(
    connection: Connection, club: str, player: int, now: float, *, is_owner: bool
) -> None:
    if _count(connection, player=player) >= MAX_CLUBS_A_PLAYER:
        raise RefusedError(
            "too_many_clubs", f"you are in {MAX_CLUBS_A_PLAYER} clubs; leave one first"
        )
    row = {"club": club, "player": player, "is_owner": is_owner, "joined_at": int(now)}
    connection.execute(insert(members), row)


def set_role(connection: Connection, club: str, asker: int, player: int, is_owner: bool) -> None:
    club = lock_as_owner(connection, club, asker)
    if not is_member(connection, club, player):
        raise RefusedError("not_found", "that player is not in the club")
    role = update(members).filter_by(club=club, player=player).values(is_owner=is_owner)
    connection.execute(role)
    _check_has_owner(connection, club)


def leave(connection: Connection, club: str, player: int) -> None:
    """The last member takes the club with them."""
    club = check_member(connection, club, player, locks=True)
    connection.execute(delete(members).filter_by(club=club, player=player))
    if _count(connection, club=club):
        _check_has_owner(connection, club)
    else:
        delete_club(connection, club)


def expel(connection: Connection, club: str, asker: int, player: int) -> bool:
    """The link changes too, or they could simply come back. Returns whether they were in."""
    club = lock_as_owner(connection, club, asker)
    if was_in := is_member(connection, club, player):
        connection.execute(delete(members).filter_by(club=club, player=player))
        renew_invitation(connection, club, asker)
    return was_in


def renew_invitation(connection: Connection, club: str, asker: int) -> None:
    club = lock_as_owner(connection, club, asker)
    connection.execute(update(clubs).filter_by(id=club).values(invitation=new_invitation()))


def leave_all(connection: Connection, player: int) -> None:
    """For a player who is deleted or banned. A club left with no owner gets its oldest member."""
    for club in sorted(each.id for each in clubs_of(connection, player)):
        _find(connection, club, locks=True)
        connection.execute(delete(members).filter_by(club=club, player=player))
        order = members.c.is_owner.desc(), members.c.joined_at, members.c.player
        heir = connection.scalar(
            select(members.c.player).filter_by(club=club).order_by(*order).limit(1)
        )
        if heir is None:
            delete_club(connection, club)
        else:
            owner = update(members).filter_by(club=club, player=heir).values(is_owner=True)
            connection.execute(owner)


def delete_club(connection: Connection, club: str) -> None:
    """Its events and open tables stay, for those who are in them."""
    for table in (club_results, members):
        connection.execute(delete(table).filter_by(club=club))
    connection.execute(delete(clubs).filter_by(id=club))


def _find(connection: Connection, club: str, *, locks: bool) -> ClubRef | None:
    query = select(clubs.c.id, clubs.c.name).filter_by(id=club)
    row = connection.execute(query.with_for_update() if locks else query).first()
    return ClubRef(*row) if row else None


def _invited_to(connection: Connection, token: str, *, locks: bool) -> ClubRef:
    query = select(clubs.c.id, clubs.c.name).filter_by(invitation=token if token.isalnum() else "")
    row = connection.execute(query.with_for_update() if locks else query).first()
    if row is None:
        raise RefusedError("not_found", "this invitation is no longer good; ask for a new link")
    return ClubRef(*row)


def _count(connection: Connection, **which: object) -> int:
    return connection.scalar(select(func.count()).select_from(members).filter_by(**which)) or 0


def _check_has_owner(connection: Connection, club: str) -> None:
    if not _count(connection, club=club, is_owner=True):
        raise RefusedError("last_owner", "make somebody else an owner first")


def _members_only() -> RefusedError:
    return RefusedError("not_member", "this is for a club's members; ask one for its link")
