"""Tells every node which topics have changed, and notices when it may have missed some.

The bus promises nothing, and a node can die between a commit and its announcement. So each node
numbers its announcements and repeats the last number at every beat.
"""

from collections.abc import Callable, Collection
from typing import Final, Protocol

from msgspec import Struct

from chieubai.cluster.relay import SILENCE_SECONDS

_SECONDS_BETWEEN_DOUBTS: Final = 10.0


class Announcement(Struct, frozen=True, array_like=True, tag=True):
    """`count` is how many announcements with topics the node has made, this one included."""

    node: str
    count: int
    topics: list[str]


class Audience(Protocol):
    def hear(self, topics: Collection[str]) -> None: ...

    def doubt_everything(self) -> None:
        """Any topic may have changed without a word."""


class Announcer:
    def __init__(
        self, node: str, publish: Callable[[Announcement], None], now: Callable[[], float]
    ) -> None:
        self._node, self._publish, self._now = node, publish, now
        self.audience: Audience | None = None
        self._count = 0
        self._counts: dict[str, int] = {}
        self._due_at: dict[str, float] = {}
        """When each other node's silence becomes a reason to doubt."""

    def announce(self, topics: Collection[str]) -> None:
        self._count += 1
        self._publish(Announcement(self._node, self._count, sorted(topics)))
        if self.audience:
            self.audience.hear(topics)

    def hear(self, message: Announcement) -> None:
        if message.node == self._node or not self.audience:
            return
        if message.count != self._counts.get(message.node, 0) + bool(message.topics):
            self.audience.doubt_everything()
        self._counts[message.node] = message.count
        self._due_at[message.node] = self._now() + SILENCE_SECONDS
        self.audience.hear(message.topics)

    def beat(self, leased: Collection[str]) -> None:
        """`leased` are the other nodes that the database takes to be alive."""
        self._publish(Announcement(self._node, self._count, []))
        now = self._now()
        for node in leased:
            self._due_at.setdefault(node, now + SILENCE_SECONDS)
        silent = [node for node, due_at in self._due_at.items() if due_at < now]
        for node in silent:
            self._due_at[node] = now + _SECONDS_BETWEEN_DOUBTS
            if node not in leased:
                del self._due_at[node]
                self._counts.pop(node, None)
        if silent and self.audience:
            self.audience.doubt_everything()
