"""How much one client may ask."""

import math
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final

from chieubai.protocol.refusals import RefusedError

MAX_BODY_BYTES: Final = 16 * 1024
MAX_BODY_SECONDS: Final = 10
MAX_MESSAGE_BYTES: Final = 4 * 1024
MAX_UNSENT_BYTES: Final = 256 * 1024
"""A socket with more than this waiting has stopped reading, and is dropped."""
SHARES_AT_AN_ADDRESS: Final = 2
"""All the people at one address together may use this many times what one of them may."""
_MAX_TRACKED: Final = 100_000


class TooFastError(RefusedError):
    """A refusal that says after how many `seconds` to try again."""

    def __init__(self, limit: str, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))
        super().__init__("too_fast", f"{limit}; try again in {self.seconds} s")


class Bucket:
    """A token bucket that holds a minute's worth."""

    __slots__ = ("_at", "_promised", "_size", "_tokens")

    def __init__(self, per_minute: int) -> None:
        self._size = per_minute
        self._tokens = float(per_minute)
        self._at = time.monotonic()
        self._promised = -math.inf

    def take(self) -> bool:
        now = time.monotonic()
        tokens = self._tokens + (now - self._at) * self._size / 60
        if tokens < 1:
            return False
        self._tokens, self._at = (tokens if tokens < self._size else self._size) - 1, now
        return True

    def wait(self) -> float:
        """The seconds until there is a token."""
        return self._at + (1 - self._tokens) * 60 / self._size - time.monotonic()

    def wait_in_line(self) -> float:
        """The seconds until there is a token that nobody else was told to come back for."""
        now = time.monotonic()
        in_line = self._promised + 60 / self._size - now
        # By then the bucket is full, and a flood must not put the line out of reach.
        seconds = min(60, max(self.wait(), in_line))
        self._promised = now + seconds
        return seconds


class Limiter:
    """A bucket for each player or account. Those that were used longest ago are forgotten."""

    def __init__(self, what: str, per_minute: int) -> None:
        self._what = what
        self._per_minute = per_minute
        self._bucket_of = lru_cache(_MAX_TRACKED)(lambda _key: Bucket(per_minute))

    def check(self, key: Hashable) -> None:
        if not (bucket := self._bucket_of(key)).take():
            limit = f"the limit is {self._per_minute:,} {self._what} a minute"
            raise TooFastError(limit, self._wait(bucket))

    def _wait(self, bucket: Bucket) -> float:
        return bucket.wait()


class SharedLimiter(Limiter):
    """A limiter for keys that people share, such as addresses. It staggers their waits."""

    def _wait(self, bucket: Bucket) -> float:
        return bucket.wait_in_line()


class Occupancy:
    """How many sockets and unanswered calls each key holds open."""

    def __init__(self, what: str, most: int) -> None:
        self._what, self._most = what, most
        self._open: Counter[object] = Counter()

    @contextmanager
    def held_by(self, key: object) -> Iterator[None]:
        if self._open[key] >= self._most:
            raise TooFastError(f"the limit is {self._most:,} {self._what}", 1)
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


class Traffic:
    """Limits requests before anybody knows whose they are.

    One session has the given limits, and so have an address's visitors together. The whole address
    has more, so one person cannot shut out their office, and made-up sessions gain little.
    """

    def __init__(self, requests_a_minute: int, connections: int) -> None:
        self._requests = SharedLimiter("requests", requests_a_minute)
        self._connections = Occupancy("open sockets and calls", connections)
        self._address_requests = SharedLimiter(
            "requests from one address", SHARES_AT_AN_ADDRESS * requests_a_minute
        )
        self._address_connections = Occupancy(
            "open sockets and calls from one address", SHARES_AT_AN_ADDRESS * connections
        )

    @contextmanager
    def admit(self, address: str, credentials: str | None = None) -> Iterator[None]:
        # In this order, what one session is refused uses up nothing of the address's.
        sender = address, hash(credentials)
        self._requests.check(sender)
        self._address_requests.check(address)
        with self._connections.held_by(sender), self._address_connections.held_by(address):
            yield
