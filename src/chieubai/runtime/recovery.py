"""Finds out how a table stands after a failure. A commit can fail after it has happened."""

import asyncio
from contextlib import suppress

from msgspec import Struct

from chieubai.runtime.storage import (
    Elsewhere,
    Storage,
    StorageError,
    StoredTable,
    UnreadableTableError,
    Write,
)
from chieubai.table.environment import Environment


class Recovered(Struct, frozen=True):
    """What the store has of the table, if anything, and whether that includes the failed write."""

    stored: StoredTable | None
    has_write: bool


async def recover(
    storage: Storage, env: Environment, before: StoredTable, write: Write | None
) -> Recovered | None:
    """Asks the store until it answers. None means that the runner must give the table up."""
    while True:
        await asyncio.sleep(env.pace.storage_retry)
        with suppress(StorageError):
            found = await storage.claim(before.id)
            break
    if found is None:
        return Recovered(None, has_write=write is not None and write.closes)
    if isinstance(found, Elsewhere) or found.epoch != before.epoch:
        return None
    try:
        found.read(env)
    except UnreadableTableError:
        # The next claim reports it.
        return None
    has_write = write is not None and _is_result_of(write, found)
    # Otherwise the table was new, and another one already has its code.
    return Recovered(found, has_write) if before.seq or has_write else None


def _is_result_of(write: Write, found: StoredTable) -> bool:
    same_state = write.snapshot is None or write.snapshot.state == found.state
    return same_state and (write.seq, write.moves) == (found.seq, found.moves)
