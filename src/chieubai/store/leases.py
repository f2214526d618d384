"""Which node holds which table. A table's lease is its holder's, kept by the database's clock."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    bindparam,
    delete,
    func,
    insert,
    select,
    text,
    update,
)

from chieubai.runtime.storage import Elsewhere, StorageError, StoredTable
from chieubai.store.bulk import Bulk
from chieubai.store.schema import AnyRow, heads, nodes, tables

LEASE_SECONDS: Final = 7
_CLAIMED_AT_ONCE: Final = 100

_STORED: Final = select(heads, tables.c.state).join(tables, heads.c.id == tables.c.id)
_HOLDER: Final = select(heads.c.owner).where(heads.c.id == bindparam("id"))
_HOLD: Final = Bulk.updating(heads, "owner", "epoch")
_END_SESSIONS: Final = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE application_name = :node AND xact_start IS NOT NULL AND usename = current_user"
)


def _clock(dialect: str) -> ColumnElement[float]:
    if dialect == "sqlite":
        return func.unix_time()
    return func.date_part("epoch", func.clock_timestamp())


# These three run every second, and building one takes longer than running it.
@cache
def _renewal(dialect: str) -> Executable:
    own = update(nodes).where(nodes.c.id == bindparam("node"))
    return own.values(until=_clock(dialect) + LEASE_SECONDS)


@cache
def _lapsed(dialect: str) -> Executable:
    return select(nodes.c.id).where(nodes.c.until < _clock(dialect))


@cache
def _first_due(dialect: str) -> Executable:
    return select(heads.c.id).where(_is_due(dialect)).limit(1)


def renew(connection: Connection, node: str) -> bool:
    """Extend the node's lease, or start one. False if it had none, and so owns no table."""
    dialect = connection.dialect.name
    if connection.execute(_renewal(dialect), {"node": node}).rowcount:
        return True
    connection.execute(insert(nodes).values(id=node, until=_clock(dialect) + LEASE_SECONDS))
    return False


def evict_lapsed(connection: Connection) -> None:
    dialect = connection.dialect.name
    for node in connection.scalars(_lapsed(dialect)).all():
        if dialect == "postgresql":
            # Time-outs end a frozen node's transaction, unless it froze in mid-statement.
            connection.execute(_END_SESSIONS, {"node": node})
        evict(connection, (nodes.c.id == node) & (nodes.c.until < _clock(dialect)))


def evict(connection: Connection, which: ColumnElement[bool]) -> None:
    """Deleting the node's row settles a race with its own renewal: only one of them wins."""
    gone = connection.scalars(delete(nodes).where(which).returning(nodes.c.id)).all()
    connection.execute(update(heads).where(heads.c.owner.in_(gone)).values(owner=None, wake_at=0))


def locate(connection: Connection, node: str, table_id: str) -> Elsewhere | bool:
    head = connection.execute(_HOLDER, {"id": table_id}).first()
    return Elsewhere(head.owner) if head and head.owner not in (None, node) else head is not None


def claim(connection: Connection, node: str, table_id: str) -> StoredTable | Elsewhere | None:
    """Locking the row also waits for any commit that is still under way."""
    hold_lease(connection, node)
    this = _STORED.where(heads.c.id == table_id)
    holder = connection.scalar(
        select(heads.c.owner).where(heads.c.id == table_id).with_for_update()
    )
    if holder not in (None, node):
        return Elsewhere(holder)
    row = connection.execute(this).first()
    return _take(connection, node, [row], may_be_overdue=False)[0] if row else None


def has_unheld(connection: Connection) -> bool:
    return connection.scalar(_first_due(connection.dialect.name)) is not None


def claim_unheld(connection: Connection, node: str) -> list[StoredTable]:
    """Some of the tables that have lost their holder, or have been unloaded for long enough."""
    hold_lease(connection, node)
    due = select(heads.c.id).where(_is_due(connection.dialect.name)).limit(_CLAIMED_AT_ONCE)
    ids = connection.scalars(due.with_for_update(skip_locked=True)).all()
    rows = connection.execute(_STORED.where(heads.c.id.in_(ids))).all()
    return _take(connection, node, rows, may_be_overdue=True)


def unload(connection: Connection, node: str, stored: StoredTable, seconds: float) -> None:
    ours = (heads.c.id == stored.id) & (heads.c.owner == node) & (heads.c.epoch == stored.epoch)
    wake_at = _clock(connection.dialect.name) + seconds
    connection.execute(update(heads).where(ours).values(owner=None, wake_at=wake_at))


def _is_due(dialect: str) -> ColumnElement[bool]:
    return heads.c.owner.is_(None) & (heads.c.wake_at <= select(_clock(dialect)).scalar_subquery())


def hold_lease(connection: Connection, node: str) -> None:
    """Until this transaction ends the node cannot be evicted, so what it takes is not orphaned."""
    held = select(nodes.c.id).where(nodes.c.id == node).with_for_update(read=True, key_share=True)
    if connection.scalar(held) is None:
        raise StorageError("this node's lease has lapsed")


def _take(
    connection: Connection, node: str, rows: Sequence[AnyRow], *, may_be_overdue: bool
) -> list[StoredTable]:
    taken = []
    for row in rows:
        epoch, is_overdue = row.epoch + (row.owner != node), may_be_overdue and row.wake_at > 0
        taken.append(StoredTable(row.id, epoch, row.seq, row.state, row.moves, is_overdue))
    _HOLD.run(connection, [(each.id, node, each.epoch) for each in taken])
    return taken
