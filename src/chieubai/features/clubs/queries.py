"""A club's name, time zone, house rules and open tables."""

from typing import Final

from msgspec import json
from sqlalchemy import Connection, insert, select, update

from chieubai.features.clubs import membership
from chieubai.features.clubs.bodies import Club, ClubMember, NewClub
from chieubai.features.rule_sets.queries import RuleSet, RuleSetRef, with_set, without_set
from chieubai.protocol.messages import TableSummary
from chieubai.protocol.refusals import RefusedError
from chieubai.store.listings import summaries
from chieubai.store.members import ClubRef, check_member
from chieubai.store.players import lock_active, people_of
from chieubai.store.schema import clubs, members, seats, tables
from chieubai.store.settings import check_time_zone
from chieubai.table.environment import Environment
from chieubai.table.ids import new_code
from chieubai.table.names import number_namesakes
from chieubai.table.settings import MAX_TITLE_LENGTH
from chieubai.table.state import to_text
from chieubai.text import clean_line

MAX_LISTED_TABLES: Final = 100
_ID_LENGTH: Final = 10


def create(connection: Connection, env: Environment, founder: int, wanted: NewClub) -> ClubRef:
    columns, now = _checked(wanted), int(env.unix_time())
    lock_active(connection, founder)
    club, invitation = new_code(env.rng, _ID_LENGTH), membership.new_invitation()
    connection.execute(
        insert(clubs).values(
            id=club, invitation=invitation, rule_sets="[]", created_at=now, **columns
        )
    )
    membership.add_member(connection, club, founder, now, is_owner=True)
    return ClubRef(club, columns["name"])


def change(connection: Connection, club: str, asker: int, wanted: NewClub) -> None:
    club = membership.lock_as_club_owner(connection, club, asker)
    connection.execute(update(clubs).filter_by(id=club).values(_checked(wanted)))


def describe(connection: Connection, club: str, asker: int) -> Club:
    club = check_member(connection, club, asker)
    row = connection.execute(select(clubs).filter_by(id=club)).one()
    owns = membership.roles_in(connection, club)
    listed = [
        ClubMember(person.id, person.name, person.avatar, owns[person.id])
        for person in number_namesakes(people_of(connection, owns)).values()
    ]
    sets = _sets_of(connection, club)
    return Club(club, row.name, row.time_zone, row.invitation, owns[asker], listed, sets)


def save_set(connection: Connection, club: str, asker: int, new: RuleSet) -> None:
    club = membership.lock_as_club_owner(connection, club, asker)
    _store_sets(connection, club, with_set(_sets_of(connection, club), new))


def delete_set(connection: Connection, club: str, asker: int, which: RuleSetRef) -> None:
    club = membership.lock_as_club_owner(connection, club, asker)
    _store_sets(connection, club, without_set(_sets_of(connection, club), which))


def open_tables(connection: Connection, club: str, asker: int) -> list[TableSummary]:
    """Return the club's tables at which a member sits."""
    club = check_member(connection, club, asker)
    with_member = (
        select(seats.c.table_id)
        .join(members, members.c.player == seats.c.player)
        .where(members.c.club == club)
    )
    listed = (
        select(tables.c.summary)
        .where(tables.c.id.in_(with_member), tables.c.summary.contains(f'"club":"{club}"'))
        .order_by(tables.c.created_at.desc(), tables.c.id)
    )
    return summaries(connection.scalars(listed.limit(MAX_LISTED_TABLES)))


def _checked(wanted: NewClub) -> dict[str, str]:
    if not 1 <= len(name := clean_line(wanted.name)) <= MAX_TITLE_LENGTH:
        raise RefusedError("bad_settings", f"a club's name has 1 to {MAX_TITLE_LENGTH} characters")
    check_time_zone(wanted.time_zone)
    return {"name": name, "time_zone": wanted.time_zone}


def _sets_of(connection: Connection, club: str) -> list[RuleSet]:
    stored = connection.execute(select(clubs.c.rule_sets).filter_by(id=club)).scalar_one()
    return json.decode(stored, type=list[RuleSet])


def _store_sets(connection: Connection, club: str, sets: list[RuleSet]) -> None:
    connection.execute(update(clubs).filter_by(id=club).values(rule_sets=to_text(sets)))
