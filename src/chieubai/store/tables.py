"""Stores the room's tables and finished games."""

import logging
import time
from collections.abc import Sequence
from typing import Final

import msgspec
from sqlalchemy import Connection, bindparam, delete, insert, select, true, update
from sqlalchemy.exc import IntegrityError

from chieubai.room.storage import Rejection, Stale, StoredTable, Write
from chieubai.room.updates import TableSummary
from chieubai.store.database import Database
from chieubai.store.games import store_games
from chieubai.store.ledger import RejectedError, post
from chieubai.store.reports import file_report
from chieubai.store.schema import heads, tables

_ADVANCE: Final = (
    update(heads)
    .where((heads.c.id == bindparam("table")) & (heads.c.seq == bindparam("after")))
    .values(seq=heads.c.seq + 1, moves=bindparam("played"))
)
_SNAPSHOT: Final = update(tables).where(tables.c.id == bindparam("table"))
_STORED: Final = select(tables.c.id, heads.c.seq, tables.c.state, heads.c.moves).join(
    heads, heads.c.id == tables.c.id
)

decode_summary: Final = msgspec.json.Decoder(TableSummary).decode
logger = logging.getLogger(__name__)


class TableStore:
    """The room's `Storage`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(self, writes: Sequence[Write]) -> Sequence[Rejection | None]:
        return await self._database.write(lambda connection: _store_apart(connection, writes))

    async def load_table(self, table_id: str) -> StoredTable | None:
        query = _STORED.where(tables.c.id == table_id)
        # Through the writer, so that it comes after any commit that is still under way.
        row = await self._database.write(lambda connection: connection.execute(query).first())
        return StoredTable(*row) if row else None

    async def load_tables(self) -> Sequence[StoredTable]:
        rows = await self._database.read(lambda connection: connection.execute(_STORED).all())
        return [StoredTable(*row) for row in rows]


def list_tables(connection: Connection, *, only_public: bool, limit: int) -> list[TableSummary]:
    """Newest first."""
    query = select(tables.c.summary).order_by(tables.c.created_at.desc()).limit(limit)
    if only_public:
        query = query.where(tables.c.is_listed == true())
    return [decode_summary(summary) for summary in connection.scalars(query)]


def find_summary(connection: Connection, code: str) -> TableSummary | None:
    summary = connection.scalar(select(tables.c.summary).where(tables.c.id == code))
    return decode_summary(summary) if summary else None


def _store_apart(connection: Connection, writes: Sequence[Write]) -> list[Rejection | None]:
    """Store all the writes at once; if one is rejected, halve the batch until it stands alone."""
    try:
        with connection.begin_nested():
            _store(connection, writes)
        return [None] * len(writes)
    except (RejectedError, IntegrityError, RuntimeError) as error:
        if len(writes) > 1:
            half = len(writes) // 2
            return _store_apart(connection, writes[:half]) + _store_apart(connection, writes[half:])
        if isinstance(error, RejectedError):
            return [error.rejection]
        logger.error("table %s cannot be stored: %s", writes[0].table_id, error)
        return [Stale()]


def _store(connection: Connection, writes: Sequence[Write]) -> None:
    now = int(time.time())
    for write in writes:
        if write.seq == 1:
            connection.execute(insert(heads), {"id": write.table_id, "seq": 0, "moves": ""})
            empty = {"state": b"", "summary": b"", "is_listed": False}
            connection.execute(insert(tables), {"id": write.table_id, "created_at": now, **empty})

    steps = [{"table": w.table_id, "after": w.seq - 1, "played": w.moves} for w in writes]
    if connection.execute(_ADVANCE, steps).rowcount != len(steps):
        raise RejectedError(Stale())

    if snapshots := [
        {"table": write.table_id, **msgspec.structs.asdict(write.snapshot)}
        for write in writes
        if write.snapshot
    ]:
        connection.execute(_SNAPSHOT, snapshots)
    store_games(connection, [(w.table_id, game) for w in writes for game in w.finished])
    for write in writes:
        for report in write.reports:
            file_report(connection, write.table_id, report)
    post(connection, [transfer for write in writes for transfer in write.transfers])

    if closed := [write.table_id for write in writes if write.closes]:
        connection.execute(delete(heads).where(heads.c.id.in_(closed)))
        connection.execute(delete(tables).where(tables.c.id.in_(closed)))
