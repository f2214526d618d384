import asyncio
import threading

import pytest

from chieubai.runtime.storage import StorageError
from chieubai.store.batched_read import BatchedRead
from chieubai.store.database import Database


@pytest.fixture
def database(tmp_path):
    opened = Database(tmp_path / "room.sqlite3")
    yield opened
    opened.close()


async def test_keys_that_come_during_a_read_share_the_next_ones(database):
    batches, has_begun, may_end = [], threading.Event(), threading.Event()

    def halve(_connection, keys):
        has_begun.set()
        may_end.wait(20)
        batches.append(len(keys))
        return {key: key // 2 for key in keys if key % 2 == 0}

    halves = BatchedRead(database, halve)
    first = asyncio.create_task(halves.get(0))
    await asyncio.to_thread(has_begun.wait, 20)
    impatient, *rest = (asyncio.create_task(halves.get(key)) for key in (7, *range(600)))
    await asyncio.sleep(0)
    impatient.cancel()
    may_end.set()
    assert await asyncio.gather(first, *rest) == [
        0,
        *(None if n % 2 else n // 2 for n in range(600)),
    ]
    assert batches == [1, 500, 100]


async def test_a_failure_reaches_its_own_batch_alone(database):
    def echo(connection, keys):
        return {key: connection.exec_driver_sql(f"SELECT {key}").scalar() for key in keys}

    echoes = BatchedRead(database, echo)
    with pytest.raises(StorageError):
        await echoes.get("nothing at all")
    assert await echoes.get("1") == 1
