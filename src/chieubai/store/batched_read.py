"""Answers many small lookups with one query.

While the event loop is busy, a database thread waits for Python's lock several times in each read.
So what a crowd costs depends on the number of reads, and hardly on their size.
"""

import asyncio
from collections.abc import Callable, Mapping, Set
from typing import Final, Generic, TypeVar

from sqlalchemy import Connection

from chieubai.store.database import Database

_MOST_KEYS: Final = 500

K = TypeVar("K")
V = TypeVar("V")


class BatchedRead(Generic[K, V]):
    """Keys that come during a read wait for the next, so no answer is older than its question."""

    def __init__(
        self, database: Database, query: Callable[[Connection, Set[K]], Mapping[K, V]]
    ) -> None:
        self._database, self._query = database, query
        self._waiting: set[K] | None = None
        self._reading: asyncio.Task[Mapping[K, V]] | None = None

    async def get(self, key: K) -> V | None:
        if self._waiting is None or len(self._waiting) >= _MOST_KEYS:
            self._waiting = set()
            self._reading = asyncio.create_task(self._read(self._waiting, self._reading))
        self._waiting.add(key)
        assert self._reading
        return (await asyncio.shield(self._reading)).get(key)

    async def _read(self, keys: set[K], after: asyncio.Task[Mapping[K, V]] | None) -> Mapping[K, V]:
        if after and not after.done():
            await asyncio.wait([after])
        if self._waiting is keys:
            self._waiting = None
        return await self._database.read(lambda connection: self._query(connection, keys))
