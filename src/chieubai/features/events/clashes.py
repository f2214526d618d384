"""Nobody is seated in two events at once."""

from typing import Final

from sqlalchemy import Connection, select

from chieubai.features.events.event import (
    IS_IN_PLAY,
    IS_IN_ROUND,
    IS_PLAYING,
    Event,
    is_playing_in,
    load,
)
from chieubai.store.schema import entries, event_seats, events, room

_SEATS: Final = event_seats.c
_OWN: Final = entries.alias()
_ENTRIES_OF_ENTRANTS: Final = _OWN.join(entries, entries.c.player == _OWN.c.player).join(
    events, events.c.id == entries.c.event
)
_THEIR_SEATS: Final = select(_SEATS.player).where(_SEATS.player == entries.c.player)


def lock_seating(connection: Connection) -> None:
    """Two nodes might else each find a player free, and seat them."""
    connection.execute(select(room.c.key).filter_by(key="id").with_for_update())


def busy_players(connection: Connection, event: Event, only: int | None = None) -> dict[int, Event]:
    """The entrants whom it cannot seat now, each with the event that has them.

    That is one where they have a table. The event that seated them first also keeps them between
    its rounds, unless it has stopped.
    """
    is_asked = is_playing_in(_OWN) if only is None else _OWN.c.player == only
    seats = IS_IN_ROUND & IS_IN_PLAY, _SEATS.event == events.c.id, _SEATS.event == event.id
    rows = connection.execute(
        select(entries.c.player, events.c.id)
        .add_columns(*(_THEIR_SEATS.where(it).correlate(entries, events).exists() for it in seats))
        .select_from(_ENTRIES_OF_ENTRANTS)
        .where(_OWN.c.event == event.id, is_asked)
        .where(IS_PLAYING, events.c.id != event.id)
        .where(events.c.state == "running")
        .order_by(_OWN.c.number, events.c.id)
    ).all()
    others = {id: load(connection, id) for id in {row.id for row in rows}}
    busy = {}
    for player, id, is_at_table, has_sat_there, has_sat_here in rows:
        other = others[id]
        goes_on = other.has_round_to_come and not (other.is_paused or other.is_waiting)
        if is_at_table or (goes_on and has_sat_there and not has_sat_here):
            busy[player] = other
    return busy
