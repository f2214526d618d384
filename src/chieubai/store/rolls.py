"""Stores who is at each table of an event, so that any node can tell whether anybody is."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection

from chieubai.store.announcing import announce
from chieubai.store.bulk import Bulk
from chieubai.store.schema import event_seats
from chieubai.table.presence import Roll

_SET_TURNOUT: Final = Bulk.updating(event_seats, "turnout")


def store_rolls(connection: Connection, rolls: Sequence[Roll]) -> None:
    rows = [(roll.event, roll.round, *each) for roll in rolls for each in roll.players.items()]
    _SET_TURNOUT.run(connection, rows)
    announce(connection, *(f"event/{roll.event}" for roll in rolls))
