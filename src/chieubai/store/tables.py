"""Stores each step of a table, with all its effects, in one transaction."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Final, TypeAlias

from sqlalchemy import Connection, delete, false, select, true, update
from sqlalchemy.exc import IntegrityError

from chieubai.protocol.messages import TableSummary
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.describing import listing
from chieubai.runtime.storage import Elsewhere, Rejection, Stale, StoredTable, Write
from chieubai.store import leases, listings
from chieubai.store.announcing import announce, announce_to
from chieubai.store.bulk import Bulk
from chieubai.store.database import Database
from chieubai.store.games import store_games, store_shown
from chieubai.store.ledger import RejectedError, UnbalancedError, post
from chieubai.store.queues import drop_queues, store_queues
from chieubai.store.reports import file_report
from chieubai.store.rolls import IS_AT_TABLE, store_rolls
from chieubai.store.schema import event_seats, event_tables, heads, nodes, tables
from chieubai.table.chat import ChatReport
from chieubai.table.presence import Roll
from chieubai.table.state import Listing, to_text
from chieubai.table.table import FinishedGame, ShownCards, Table
from chieubai.table.transfers import Transfer

GameListener: TypeAlias = Callable[[Connection, Sequence[FinishedGame]], None]
"""Hears of finished games in the transaction that stores them, so it counts each exactly once."""

_NEW_HEADS: Final = Bulk.inserting(heads, "id", "owner", "epoch", "seq", "moves", "wake_at")
_NEW_TABLES: Final = Bulk.inserting(tables, "id", "state", "summary", "is_listed", "created_at")
_ADVANCE: Final = Bulk(
    (heads.c.id, heads.c.owner, heads.c.epoch, heads.c.seq, heads.c.moves),
    lambda step: (
        update(heads)
        # The empty text keeps the planner off the holder's index, which lists all its tables.
        .where(heads.c.id == step.c.id, heads.c.owner + "" == step.c.owner)
        .where(heads.c.epoch == step.c.epoch, heads.c.seq == step.c.seq - 1)
        .values(seq=step.c.seq, moves=step.c.moves)
    ),
)
_SNAPSHOT: Final = Bulk.updating(tables, "state", "summary", "is_listed")
_REJECTIONS: Final = (RejectedError, UnbalancedError, IntegrityError)

logger = logging.getLogger(__name__)


class TableStore:
    """The tables' `Storage`."""

    def __init__(self, database: Database, listeners: Sequence[GameListener] = ()) -> None:
        self._database, self._listeners = database, listeners
        self.node = database.name
        self.is_shared = database.is_shared

    async def commit(self, writes: Sequence[Write]) -> Sequence[Rejection | None]:
        try:
            await self._database.write(lambda db: self._store(db, writes))
        except _REJECTIONS:
            return await self._database.write(lambda db: self._store_apart(db, writes))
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

    async def list_other_nodes(self) -> Sequence[str]:
        others = select(nodes.c.id).where(nodes.c.id != self.node).order_by(nodes.c.id)
        return await self._database.read(lambda db: db.scalars(others).all())

    async def locate(self, table_id: str) -> Elsewhere | bool:
        return await self._database.read(lambda db: leases.locate(db, self.node, table_id))

    async def claim(self, table_id: str) -> StoredTable | Elsewhere | None:
        return await self._database.write(lambda db: leases.claim(db, self.node, table_id))

    async def claim_unheld(self) -> Sequence[StoredTable]:
        if self.is_shared:
            await self._database.write(leases.evict_lapsed)
        if not await self._database.read(leases.has_unheld):
            return ()
        return await self._database.write(lambda db: leases.claim_unheld(db, self.node))

    async def unload(self, stored: StoredTable, seconds: float) -> None:
        await self._database.write(lambda db: leases.unload(db, self.node, stored, seconds))

    def _store_apart(self, db: Connection, writes: Sequence[Write]) -> list[Rejection | None]:
        """Halve the batch until each rejected write stands alone."""
        try:
            with db.begin_nested():
                self._store(db, writes)
            return [None] * len(writes)
        except _REJECTIONS as error:
            if half := len(writes) // 2:
                return self._store_apart(db, writes[:half]) + self._store_apart(db, writes[half:])
            if isinstance(error, RejectedError):
                return [error.rejection]
            logger.error("table %s cannot be stored: %s", writes[0].table_id, type(error).__name__)
            return [Stale()]

    def _store(self, db: Connection, writes: Sequence[Write]) -> None:
        if new := [write for write in writes if write.seq == 1]:
            leases.hold_lease(db, self.node)
            _NEW_HEADS.run(db, [(w.table_id, self.node, w.epoch, 0, "", 0) for w in new])
            _NEW_TABLES.run(db, [(w.table_id, "", "", False, int(time.time())) for w in new])

        steps = [(w.table_id, self.node, w.epoch, w.seq, w.moves) for w in writes]
        if _ADVANCE.run(db, steps) != len(steps):
            raise RejectedError(Stale())
        _SNAPSHOT.run(
            db, [(w.table_id, s.state, s.listing, s.is_listed) for w in writes if (s := w.snapshot)]
        )

        for listed in (each for write in writes for each in write.relisted):
            announce(db, *_topics_of(listed))

        store_queues(db, [w.relisted[-1] for w in writes if _may_change_queue(w)])

        effects = [effect for write in writes for effect in write.effects]
        if finished := [each for each in effects if isinstance(each, FinishedGame)]:
            for listener in (store_games, *self._listeners):
                listener(db, finished)
        if shown := [each for each in effects if isinstance(each, ShownCards)]:
            store_shown(db, shown)
        store_rolls(db, [each for each in effects if isinstance(each, Roll)])
        post(db, [each for each in effects if isinstance(each, Transfer)])
        # After the postings, which lock the player's row against another node's buy-in.
        for write in writes:
            for condition in write.conditions:
                if not listings.holds(db, condition, write.table_id):
                    raise RejectedError(RefusedError("too_late", "another request came first"))
        for each in effects:
            if isinstance(each, ChatReport):
                file_report(db, each)
        if opened := [each for each in effects if isinstance(each, Table)]:
            insert_unheld(db, opened)
        if closed := [write.table_id for write in writes if write.closes]:
            delete_tables(db, closed)


def _may_change_queue(write: Write) -> bool:
    if len(write.relisted) == 1:
        # The listing from before is not known, unless the table is new.
        return write.seq > 1 or bool(write.relisted[0].queue)
    return bool(write.relisted) and write.relisted[0].queue != write.relisted[1].queue


def _topics_of(listed: Listing | TableSummary) -> Iterator[str]:
    yield f"table/{listed.id}"
    if listed.club:
        yield f"club/{listed.club}"
    if not listed.settings.private:
        yield "lobby"


def insert_unheld(connection: Connection, new: Sequence[Table]) -> None:
    """Store new tables as part of a larger change. The next node to look takes them on."""
    now = int(time.time())
    _NEW_HEADS.run(connection, [(table.id, None, 0, 1, "", 0) for table in new])
    rows = [(each.id, to_text(each.state), to_text(listing(each)), False, now) for each in new]
    _NEW_TABLES.run(connection, rows)
    store_queues(connection, [listing(each) for each in new if each.state.queue])


def delete_tables(connection: Connection, codes: Sequence[str]) -> None:
    connection.execute(delete(heads).where(heads.c.id.in_(codes)))
    gone = delete(tables).where(tables.c.id.in_(codes)).returning(tables.c.summary)
    for listed in listings.summaries(connection.scalars(gone).all()):
        announce(connection, *_topics_of(listed))
        if listed.queued:
            drop_queues(connection, [listed.id])
        if listed.event:
            # An event's table that is closed early is nobody's table any more.
            seated = select(event_seats.c.player).join(event_tables, IS_AT_TABLE)
            is_early = event_tables.c.code == listed.id, event_tables.c.is_done == false()
            if players := connection.scalars(seated.where(*is_early)).all():
                announce_to(connection, "me/events", players)
                announce(connection, f"event/{listed.event}")
