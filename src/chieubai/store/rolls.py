"""Stores who is at each table of an event, so that any node can tell whether anybody is."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, and_

from chieubai.store.announcing import announce
from chieubai.store.bulk import Bulk
from chieubai.store.schema import event_seats, event_tables
from chieubai.table.presence import Roll

IS_AT_TABLE: Final = and_(
    event_tables.c.event == event_seats.c.event,
    event_tables.c.round == event_seats.c.round,
    event_tables.c.number == event_seats.c.table_number,
)
"""Joins an event's seats to their tables."""
_SET_TURNOUT: Final = Bulk.updating(event_seats, "turnout")


def store_rolls(connection: Connection, rolls: Sequence[Roll]) -> None:
    rows = [(roll.event, roll.round, *each) for roll in rolls for each in roll.players.items()]
    _SET_TURNOUT.run(connection, rows)
    announce(connection, *(f"event/{roll.event}" for roll in rolls))
