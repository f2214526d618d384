"""The events of a player, a club or the room, and a player's places."""

from typing import Final

from sqlalchemy import (
    Connection,
    Executable,
    Integer,
    and_,
    bindparam,
    case,
    false,
    func,
    or_,
    select,
)

from chieubai.features.events import entering
from chieubai.features.events.bodies import EventPlace, EventSummary, ExportedEvent, OwnRound
from chieubai.features.events.event import UNFINISHED, from_row, is_playing_in
from chieubai.features.events.views import terms_of
from chieubai.store.members import check_member
from chieubai.store.schema import clubs, entries, event_seats, events, members

MAX_LISTED: Final = 50

_ALL: Final = entries.alias()
_ASKER: Final = bindparam("asker", type_=Integer)
_COUNTS: Final = case(
    (events.c.state == "over", _ALL.c.place.is_not(None)), else_=is_playing_in(_ALL)
)
_PLAYERS: Final = select(func.count()).where(_ALL.c.event == events.c.id, _COUNTS).scalar_subquery()
_SUMMARIES: Final = (
    select(events, entries.c.status, entries.c.place, _PLAYERS.label("players"))
    .outerjoin(entries, and_(entries.c.event == events.c.id, entries.c.player == _ASKER))
    .order_by(events.c.state.not_in(UNFINISHED), events.c.created_at.desc(), events.c.id)
)
_IS_IN_CLUB: Final = events.c.club.in_(select(members.c.club).filter_by(player=_ASKER))
_HAS_CLUB: Final = select(clubs.c.id).where(clubs.c.id == events.c.club).exists()
_IS_THEIRS: Final = case(
    (entries.c.player.is_(None), ~_HAS_CLUB), else_=entries.c.is_out == false()
)
# All of an event's players ask for this at once, and building it takes longer than running it.
_OWN: Final = _SUMMARIES.where(entering.concerns(_ASKER), _IS_IN_CLUB | _IS_THEIRS).limit(
    MAX_LISTED
)


def events_of(connection: Connection, player: int) -> list[EventSummary]:
    """List a player's events. Of a club that they have left, only those that they played out."""
    return _summaries(connection, player, _OWN)


def events_at(connection: Connection, club: str, asker: int) -> list[EventSummary]:
    club = check_member(connection, club, asker)
    shown = _SUMMARIES.where(events.c.club == club, events.c.state != "cancelled")
    return _summaries(connection, asker, shown.limit(MAX_LISTED))


def unfinished_events(connection: Connection, asker: int, limit: int) -> list[EventSummary]:
    return _summaries(
        connection, asker, _SUMMARIES.where(events.c.state.in_(UNFINISHED)).limit(limit)
    )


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
    for event in _summaries(connection, player, _SUMMARIES.where(entering.concerns(player))):
        own = select(event_seats).filter_by(event=event.id, player=player)
        rounds = [
            OwnRound(seat.round, seat.table_number, seat.points, seat.games, seat.wins)
            for seat in connection.execute(own.order_by(event_seats.c.round))
        ]
        exported.append(ExportedEvent(event, rounds))
    return exported


def _summaries(connection: Connection, asker: int, query: Executable) -> list[EventSummary]:
    summaries = []
    for row in connection.execute(query, {"asker": asker}).all():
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
