"""One owner a table, on both databases."""

import asyncio
import threading

import pytest
from sqlalchemy import text

from chieubai.runtime.storage import Elsewhere, Snapshot, Stale, StorageError, Write
from chieubai.store.database import Database
from chieubai.store.tables import TableStore

LAPSE = "UPDATE nodes SET until = 0 WHERE id = :node"


@pytest.fixture
async def nodes(either_database, tmp_path):
    """Two nodes, the first of which owns table T at step 1."""
    databases = [Database(either_database or tmp_path / "room.sqlite3") for _ in range(2)]
    stores = [TableStore(database) for database in databases]
    for database, store in zip(databases, stores, strict=True):
        database.upgrade()
        store.is_shared, store.database = True, database
        await store.enter()
    snapshot = Snapshot("{}", "{}", True)
    assert await stores[0].commit([Write("T", 1, 1, "", snapshot)]) == [None]
    yield stores
    for database in databases:
        database.close()


async def lapse(store, by):
    await by.database.write(lambda db: db.execute(text(LAPSE), {"node": store.node}))


def freeze(db, has_lock, thaw):
    db.execute(text("UPDATE heads SET moves = 'frozen'"))
    has_lock.set()
    thaw.wait(30)


async def test_a_write_needs_the_owner_the_epoch_and_the_next_step(nodes):
    first, second = nodes
    assert await second.claim("T") == Elsewhere(first.node)
    assert await second.claim_unheld() == ()
    assert await second.commit([Write("T", 1, 2, "not the owner")]) == [Stale()]
    assert await first.commit([Write("T", 2, 2, "another epoch")]) == [Stale()]
    assert await first.commit([Write("T", 1, 3, "a step skipped")]) == [Stale()]
    assert await first.commit([Write("T", 1, 2, "good")]) == [None]
    assert await first.commit([Write("T", 1, 2, "a step repeated")]) == [Stale()]
    assert (await first.claim("T")).moves == "good"


async def test_a_table_is_located_while_its_row_is_locked(nodes):
    first, second = nodes
    has_lock, thaw = threading.Event(), threading.Event()
    holding = asyncio.create_task(first.database.write(lambda db: freeze(db, has_lock, thaw)))
    await asyncio.to_thread(has_lock.wait)
    found = [await first.locate("T"), await second.locate("T"), await second.locate("X")]
    assert found == [True, Elsewhere(first.node), False] and not holding.done()
    thaw.set()
    await holding


@pytest.mark.parametrize("count", [3, 256, 601])
async def test_a_batch_of_any_size_is_stored_row_for_row(nodes, count):
    first, _ = nodes
    writes = [
        Write(str(n), 1, 1, f"'{n}?", Snapshot(f'["{n}"]', "Bình", n % 2 == 0))
        for n in range(count)
    ]
    writes.insert(count // 2, Write("T", 1, 5, "a step skipped"))
    outcomes = await first.commit(writes)
    assert outcomes == [Stale() if write.table_id == "T" else None for write in writes]
    query = text(
        "SELECT id, moves, state, summary, is_listed FROM heads JOIN tables USING (id) "
        "WHERE id != 'T'"
    )
    rows = await first.database.read(lambda db: db.execute(query).all())
    assert sorted(rows) == sorted(
        (str(n), f"'{n}?", f'["{n}"]', "Bình", n % 2 == 0) for n in range(count)
    )


async def test_a_lapsed_node_loses_its_tables_and_learns_of_it(nodes):
    first, second = nodes
    await lapse(first, by=second)
    (taken,) = await second.claim_unheld()
    assert (taken.id, taken.epoch) == ("T", 2)
    assert await first.commit([Write("T", 1, 2, "late")]) == [Stale()]
    with pytest.raises(StorageError, match="lapsed"):
        await first.claim("T")
    assert (await first.renew_lease(), await first.renew_lease()) == (False, True)
    assert await first.claim("T") == Elsewhere(second.node)


@pytest.mark.parametrize("either_database", ["postgresql"], indirect=True)
async def test_a_node_frozen_in_a_transaction_cannot_block_a_takeover(nodes):
    first, second = nodes
    has_lock, thaw = threading.Event(), threading.Event()
    frozen = asyncio.create_task(first.database.write(lambda db: freeze(db, has_lock, thaw)))
    await asyncio.to_thread(has_lock.wait)
    await lapse(first, by=second)
    (taken,) = await second.claim_unheld()
    thaw.set()
    with pytest.raises(StorageError):
        await frozen
    assert taken.moves == ""
