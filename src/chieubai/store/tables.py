"""Stores the room's tables and finished games."""

import logging
import time
from collections.abc import Sequence
from typing import Final

import msgspec
from sqlalchemy import Connection, delete, func, select, true, update
from sqlalchemy.exc import IntegrityError

from chieubai.room.storage import Elsewhere, Rejection, Stale, StoredTable, Write
from chieubai.room.updates import TableSummary
from chieubai.store import leases
from chieubai.store.bulk import Bulk
from chieubai.store.database import Database
from chieubai.store.games import store_games
from chieubai.store.ledger import RejectedError, UnbalancedError, post
from chieubai.store.reports import file_report
from chieubai.store.schema import heads, nodes, tables

_NEW_HEADS: Final = Bulk.inserting(heads, "id", "owner", "epoch", "seq", "moves", "wake_at")
_NEW_TABLES: Final = Bulk.inserting(tables, "id", "state", "summary", "is_listed", "created_at")
_ADVANCE: Final = Bulk(
    (heads.c.id, heads.c.owner, heads.c.epoch, heads.c.seq, heads.c.moves),
    lambda step: (
        update(heads)
        # The empty text keeps the planner off the owner's index, which would list all its tables.
        .where(heads.c.id == step.c.id, heads.c.owner + "" == step.c.owner)
        .where(heads.c.epoch == step.c.epoch, heads.c.seq == step.c.seq - 1)
        .values(seq=step.c.seq, moves=step.c.moves)
    ),
)
_SNAPSHOT: Final = Bulk(
    (tables.c.id, tables.c.state, tables.c.summary, tables.c.is_listed),
    lambda new: (
        update(tables)
        .where(tables.c.id == new.c.id)
        .values(state=new.c.state, summary=new.c.summary, is_listed=new.c.is_listed)
    ),
)
_REJECTIONS: Final = (RejectedError, UnbalancedError, IntegrityError)

decode_summary: Final = msgspec.json.Decoder(TableSummary).decode
logger = logging.getLogger(__name__)


class TableStore:
    """The room's `Storage`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.node = database.name
        self.is_shared = database.is_shared

    async def commit(self, writes: Sequence[Write]) -> Sequence[Rejection | None]:
        try:
            await self._database.write(lambda db: _store(db, self.node, writes))
        except _REJECTIONS:
            return await self._database.write(lambda db: _store_apart(db, self.node, writes))
        return [None] * len(writes)

    async def enter(self) -> None:
        def start(db: Connection) -> None:
            if not self.is_shared:
                leases.evict(db, true())
            leases.renew(db, self.node)

        await self._database.write(start)

    async def renew_lease(self) -> bool:
        return await self._database.write(lambda db: leases.renew(db, self.node), is_urgent=True)

    async def leave(self) -> None:
        await self._database.write(lambda db: leases.evict(db, nodes.c.id == self.node))

    async def locate(self, table_id: str) -> Elsewhere | bool:
        return await self._database.read(lambda db: leases.locate(db, self.node, table_id))

    async def claim(self, table_id: str) -> StoredTable | Elsewhere | None:
        return await self._database.write(lambda db: leases.claim(db, self.node, table_id))

    async def claim_unowned(self) -> Sequence[StoredTable]:
        if self.is_shared:
            await self._database.write(leases.evict_lapsed)
        if not await self._database.read(leases.has_unowned):
            return ()
        return await self._database.write(lambda db: leases.claim_unowned(db, self.node))

    async def put_away(self, stored: StoredTable, seconds: float) -> None:
        await self._database.write(lambda db: leases.put_away(db, self.node, stored, seconds))


def list_tables(connection: Connection, *, only_public: bool, limit: int) -> list[TableSummary]:
    """Newest first."""
    query = select(tables.c.summary).order_by(tables.c.created_at.desc()).limit(limit)
    if only_public:
        query = query.where(tables.c.is_listed == true())
    # One row for all, since fetching each would wait its turn with the event loop.
    joined = connection.scalar(select(func.aggregate_strings(query.subquery().c.summary, ",")))
    return msgspec.json.decode(f"[{joined or ''}]", type=list[TableSummary])


def find_summary(connection: Connection, code: str) -> TableSummary | None:
    summary = connection.scalar(select(tables.c.summary).where(tables.c.id == code))
    return decode_summary(summary) if summary else None


def _store_apart(db: Connection, node: str, writes: Sequence[Write]) -> list[Rejection | None]:
    """Halve the batch until each rejected write stands alone."""
    try:
        with db.begin_nested():
            _store(db, node, writes)
        return [None] * len(writes)
    except _REJECTIONS as error:
        if len(writes) > 1:
            half = len(writes) // 2
            return _store_apart(db, node, writes[:half]) + _store_apart(db, node, writes[half:])
        if isinstance(error, RejectedError):
            return [error.rejection]
        logger.error("table %s cannot be stored: %s", writes[0].table_id, type(error).__name__)
        return [Stale()]


def _store(db: Connection, node: str, writes: Sequence[Write]) -> None:
    if new := [write for write in writes if write.seq == 1]:
        leases.hold_lease(db, node)
        _NEW_HEADS.run(db, [(write.table_id, node, write.epoch, 0, "", 0) for write in new])
        _NEW_TABLES.run(db, [(write.table_id, "", "", False, int(time.time())) for write in new])

    steps = [(write.table_id, node, write.epoch, write.seq, write.moves) for write in writes]
    if _ADVANCE.run(db, steps) != len(steps):
        raise RejectedError(Stale())

    others = [write for write in writes if write.snapshot or write.reports]
    _SNAPSHOT.run(
        db, [(w.table_id, s.state, s.summary, s.is_listed) for w in others if (s := w.snapshot)]
    )
    store_games(db, [(write.table_id, game) for write in others for game in write.finished])
    post(db, [transfer for write in others for transfer in write.transfers])
    for write in others:
        for report in write.reports:
            file_report(db, write.table_id, report)
    if closed := [write.table_id for write in others if write.closes]:
        db.execute(delete(heads).where(heads.c.id.in_(closed)))
        db.execute(delete(tables).where(tables.c.id.in_(closed)))
