"""The events of a player, a club or the room, and a player's places."""

from typing import Final

from sqlalchemy import ColumnElement, Connection, and_, case, false, func, or_, select

from chieubai.features.events import entering
from chieubai.features.events.bodies import EventPlace, EventSummary, ExportedEvent, OwnRound
from chieubai.features.events.event import UNFINISHED, from_row, is_playing_in
from chieubai.features.events.views import terms_of
from chieubai.store.members import check_member
from chieubai.store.schema import clubs, entries, event_seats, events, members

MAX_LISTED: Final = 50

_ALL: Final = entries.alias()


def events_of(connection: Connection, player: int) -> list[EventSummary]:
    """Of a club that they have left, only those that they played to the end."""
    is_in_club = events.c.club.in_(select(members.c.club).filter_by(player=player))
    has_club = select(clubs.c.id).where(clubs.c.id == events.c.club).exists()
    is_theirs = case((entries.c.player.is_(None), ~has_club), else_=entries.c.is_out == false())
    return _summaries(
        connection, player, and_(entering.concerns(player), is_in_club | is_theirs), MAX_LISTED
    )


def events_at(connection: Connection, club: str, asker: int) -> list[EventSummary]:
    club = check_member(connection, club, asker)
    is_shown = and_(events.c.club == club, events.c.state != "cancelled")
    return _summaries(connection, asker, is_shown, MAX_LISTED)


def unfinished_events(connection: Connection, asker: int, limit: int) -> list[EventSummary]:
    return _summaries(connection, asker, events.c.state.in_(UNFINISHED), limit)


def places_of(connection: Connection, player: int, asker: int | None) -> list[EventPlace]:
    """Those in a club's events are for its members, and the player, to see."""
    placed = select(func.count(_ALL.c.place)).where(_ALL.c.event == events.c.id).scalar_subquery()
    query = (
        select(events, entries.c.place, entries.c.mark, placed.label("players"))
        .join(entries, entries.c.event == events.c.id)
        .where(entries.c.player == player, entries.c.place.is_not(None))
        .order_by(events.c.ended_at.desc(), events.c.id)
    )
    if asker != player:
        shared = select(members.c.club).filter_by(player=asker)
        query = query.where(or_(events.c.club.is_(None), events.c.club.in_(shared)))
    places = []
    for row in connection.execute(query.limit(MAX_LISTED)):
        settings = from_row(row).settings
        what = row.id, settings.table.name, settings.table.game, settings.is_match
        places.append(EventPlace(*what, row.place, row.players, row.ended_at, row.mark))
    return places


def export_events(connection: Connection, player: int) -> list[ExportedEvent]:
    exported = []
    for event in _summaries(connection, player, entering.concerns(player), None):
        own = select(event_seats).filter_by(event=event.id, player=player)
        rounds = [
            OwnRound(seat.round, seat.table_number, seat.points, seat.games, seat.wins)
            for seat in connection.execute(own.order_by(event_seats.c.round))
        ]
        exported.append(ExportedEvent(event, rounds))
    return exported


def _summaries(
    connection: Connection, asker: int, which: ColumnElement[bool], limit: int | None
) -> list[EventSummary]:
    counts = case((events.c.state == "over", _ALL.c.place.is_not(None)), else_=is_playing_in(_ALL))
    count = select(func.count()).where(_ALL.c.event == events.c.id, counts).scalar_subquery()
    rows = connection.execute(
        select(events, entries.c.status, entries.c.place, count.label("players"))
        .outerjoin(entries, and_(entries.c.event == events.c.id, entries.c.player == asker))
        .where(which)
        .order_by(events.c.state.not_in(UNFINISHED), events.c.created_at.desc(), events.c.id)
        .limit(limit)
    ).all()
    summaries = []
    for row in rows:
        event = from_row(row)
        is_playing = event.state == "running" and row.status == "playing"
        summaries.append(
            EventSummary(
                *(event.id, event.state, event.round, terms_of(event.settings), event.club),
                *(row.players, asker in event.organisers, row.status, row.place),
                entering.table_of(connection, event, asker) if is_playing else None,
                *(event.created_at, event.ended_at),
            )
        )
    return summaries
