"""How much one client may ask."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from chieubai.protocol.refusals import RefusedError

MAX_BODY_BYTES: Final = 16 * 1024
MAX_BODY_SECONDS: Final = 10
MAX_MESSAGE_BYTES: Final = 4 * 1024
MAX_UNSENT_BYTES: Final = 256 * 1024
"""A socket with more than this waiting has stopped reading, and is dropped."""
MAX_WAITING_JOBS: Final = 64
_MAX_TRACKED: Final = 100_000

T = TypeVar("T")


class Bucket:
    """A token bucket that holds a minute's worth."""

    __slots__ = ("_at", "_size", "_tokens")

    def __init__(self, per_minute: int) -> None:
        self._size = per_minute
        self._tokens = float(per_minute)
        self._at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        tokens = self._tokens + (now - self._at) * self._size / 60
        if tokens < 1:
            return False
        self._tokens, self._at = (tokens if tokens < self._size else self._size) - 1, now
        return True


class Limiter:
    """One bucket for each address or player."""

    def __init__(self, what: str, per_minute: int) -> None:
        self._what = what
        self._per_minute = per_minute
        self._buckets: dict[object, Bucket] = {}

    def check(self, key: object) -> None:
        # Moving a key to the end keeps the least recently used one first.
        bucket = self._buckets.pop(key, None) or Bucket(self._per_minute)
        self._buckets[key] = bucket
        if len(self._buckets) > _MAX_TRACKED:
            del self._buckets[next(iter(self._buckets))]
        if not bucket.take():
            raise RefusedError(
                "too_fast",
                f"the limit is {self._per_minute:,} {self._what} a minute; "
                f"try again in {math.ceil(60 / self._per_minute)} s",
            )


class Occupancy:
    """How many connections each address holds open."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._open: Counter[str] = Counter()

    def enter(self, address: str) -> None:
        if self._open[address] >= self._most:
            raise RefusedError(
                "too_fast", f"the limit is {self._most:,} open sockets and calls from one address"
            )
        self._open[address] += 1

    def leave(self, address: str) -> None:
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]


class BoundedThread:
    """A thread for work that would hold up the tables. It refuses what would wait too long."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._waiting = 0

    async def run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING_JOBS:
            raise RefusedError(
                "too_fast", f"{MAX_WAITING_JOBS} such calls are already waiting; try again soon"
            )
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        finally:
            self._waiting -= 1
