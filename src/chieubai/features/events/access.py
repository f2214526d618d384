"""Who may see an event, and who may run it."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, select

from chieubai.features.events.event import Event, load
from chieubai.store.members import check_member, club_owners, is_outsider
from chieubai.store.players import is_active, role_of
from chieubai.store.schema import entries

Authority: TypeAlias = Literal["first", "second"]
"""A "second" organiser can do all that a "first" can, but name another or remove the first."""


def is_out(connection: Connection, event: Event, player: int) -> bool:
    """Of the room, or of the event's club."""
    return not is_active(connection, player) or is_outsider(connection, event.club, player)


def organisers_of(connection: Connection, event: Event) -> list[int]:
    """Those who are still there to run it. If none is, the club owners run it."""
    named = [each for each in event.organisers if not is_out(connection, event, each)]
    return named or (club_owners(connection, event.club) if event.club else [])


def authority_of(connection: Connection, event: Event, player: int | None) -> Authority | None:
    """The room's owners stand in while nobody else is left to run an event."""
    if player is None:
        return None
    if event.club and player in club_owners(connection, event.club):
        return "first"
    if player in event.organisers and not is_out(connection, event, player):
        return "first" if player == event.organiser else "second"
    is_standing_in = role_of(connection, player) == "owner" and not organisers_of(connection, event)
    return "first" if is_standing_in else None


def load_visible(connection: Connection, event_id: str, player: int | None) -> Event:
    event = load(connection, event_id)
    check_visible(connection, event, player)
    return event


def check_visible(connection: Connection, event: Event, player: int | None) -> None:
    """A club's event is for its members, and those who were in it until it or the club ended."""
    if event.club is None:
        return
    entry = select(entries.c.player).filter_by(event=event.id, player=player, is_out=False)
    if connection.scalar(entry) is None and not authority_of(connection, event, player):
        check_member(connection, event.club, player)
