"""Who is in a club, and who runs it.

A banned player's row stays, and counts for nothing. So lifting the ban puts everything back.
"""

from typing import Any, Final

from msgspec import Struct
from sqlalchemy import Connection, Select, select, true

from chieubai.protocol.refusals import RefusedError
from chieubai.store.schema import clubs, members, players

IS_ACTIVE: Final = (
    select(players.c.id)
    .where(players.c.id == members.c.player, players.c.standing == "active")
    .correlate(members)
    .exists()
)
"""Whether the player in a row of `members` is neither banned nor deleted."""
BY_SENIORITY: Final = members.c.joined_at, members.c.player


class ClubRef(Struct, frozen=True):
    id: str
    name: str


def find_club(connection: Connection, club: str | None, *, locks: bool = False) -> ClubRef | None:
    query = select(clubs.c.id, clubs.c.name).filter_by(id=club)
    row = connection.execute(query.with_for_update() if locks else query).first() if club else None
    return ClubRef(*row) if row else None


def members_of(club: str) -> Select[*tuple[Any, ...]]:
    return select(members.c.player).where(members.c.club == club, IS_ACTIVE)


def is_member(connection: Connection, club: str, player: int | None) -> bool:
    return connection.scalar(members_of(club).filter_by(player=player)) is not None


def is_outsider(connection: Connection, club: str | None, player: int | None) -> bool:
    """Whether the club exists, and the player is not a member of it."""
    if club is None or is_member(connection, club, player):
        return False
    return find_club(connection, club) is not None


def check_member(
    connection: Connection, club: str, player: int | None, *, locks: bool = False
) -> str:
    """Returns the club's id as it is stored."""
    if not (club.isascii() and club.isalnum() and find_club(connection, club.upper(), locks=locks)):
        raise RefusedError("not_found", "there is no such club")
    if not is_member(connection, club.upper(), player):
        raise members_only()
    return club.upper()


def members_only() -> RefusedError:
    return RefusedError("not_member", "this is for a club's members; ask one for its link")


def club_owners(connection: Connection, club: str) -> list[int]:
    """While all club owners are banned, the longest-standing member stands in for them."""
    by_seniority = members_of(club).order_by(*BY_SENIORITY)
    owners = connection.scalars(by_seniority.where(members.c.is_owner == true())).all()
    return list(owners or connection.scalars(by_seniority.limit(1)))
