"""Tables that cannot be read. The balances, not the table, say whose chips they hold."""

import time
from contextlib import suppress
from random import Random
from typing import Final

from sqlalchemy import Connection, select

from chieubai.runtime.storage import StoredTable, UnreadableTableError
from chieubai.store.ledger import post
from chieubai.store.schema import AnyRow, heads, seats, tables
from chieubai.store.tables import delete_tables
from chieubai.table.environment import Environment, Pace
from chieubai.table.table import Table
from chieubai.table.transfers import wallet_to_seat

OPEN_TABLES: Final = select(tables, heads.c.moves).outerjoin(heads, heads.c.id == tables.c.id)


def read_table(row: AnyRow) -> Table:
    """Load a row of `OPEN_TABLES` as a node would. Raises `UnreadableTableError`."""
    if row.moves is None:
        raise UnreadableTableError("its row of moves is missing")
    env = Environment(Random(0), Pace(), time.monotonic, time.time)
    return StoredTable(row.id, 0, 0, row.state, row.moves).read(env)


def refund_if_unreadable(connection: Connection, code: str) -> bool:
    """Send the table's chips home and close it, unless it can be read or there is no such table."""
    # The lock holds off a node that has the table in memory; its next write is then refused.
    connection.execute(select(heads.c.id).where(heads.c.id == code).with_for_update())
    held = connection.execute(select(seats).filter_by(table_id=code).with_for_update()).all()
    row = connection.execute(OPEN_TABLES.where(tables.c.id == code)).first()
    if row:
        with suppress(UnreadableTableError):
            read_table(row)
            return False
    elif not held:
        return False
    post(connection, [wallet_to_seat("cash_out", code, seat.player, -seat.chips) for seat in held])
    delete_tables(connection, [code])
    return True
