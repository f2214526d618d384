"""Commits many tables' writes together, so that they share one wait for the disk."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from msgspec import Struct

from chieubai.runtime.outages import STALL_SECONDS
from chieubai.runtime.storage import Rejection, Storage, StorageError, Write
from chieubai.table.table import FinishedGame

Outcome: TypeAlias = Rejection | StorageError | None
_Waiting: TypeAlias = tuple[Write, Callable[[Outcome], None], Callable[[], None]]

GAP_SECONDS: Final = 0.008
"""The least time between commits. A quiet room never waits for it, and a busy one shares more."""
CROWDED_GAP_SECONDS: Final = 0.016
CROWD_OF_WRITES: Final = 16
"""After a commit of so many writes the gap is longer, since each commit has a fixed cost."""

logger = logging.getLogger(__name__)


class CommitStats(Struct):
    steps: int = 0
    games: int = 0
    commits: int = 0
    failures: int = 0
    seconds: float = 0.0


class Committer:
    def __init__(self, storage: Storage, now: Callable[[], float]) -> None:
        self._storage, self._now = storage, now
        self._next_at = 0.0
        self.stats = CommitStats()
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None
        self._is_stalled = False

    def submit(
        self, write: Write, on_done: Callable[[Outcome], None], on_stall: Callable[[], None]
    ) -> None:
        """`on_stall` is called first if the store stands still, which gives no error."""
        self._waiting.append((write, on_done, on_stall))
        if self._is_stalled:
            on_stall()
        if self._task is None:
            self._task = asyncio.create_task(self._commit_all())

    async def drain(self) -> None:
        if self._task:
            await self._task

    def _tell_of_stall(self, batch: list[_Waiting]) -> None:
        self._is_stalled = True
        for _, _, on_stall in (*batch, *self._waiting):
            on_stall()

    async def _commit_all(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._next_at - self._now())
            started, stats = self._now(), self.stats
            batch, self._waiting = self._waiting, []
            is_crowded = len(batch) >= CROWD_OF_WRITES
            self._next_at = started + (CROWDED_GAP_SECONDS if is_crowded else GAP_SECONDS)
            loop = asyncio.get_running_loop()
            stall = loop.call_later(STALL_SECONDS, self._tell_of_stall, batch)
            outcomes: Sequence[Outcome]
            try:
                outcomes = await self._storage.commit([write for write, _, _ in batch])
            except Exception as error:
                is_expected = isinstance(error, StorageError)
                logger.error("could not store tables: %s", error, exc_info=not is_expected)
                outcomes = [StorageError(str(error))] * len(batch)
                stats.failures += 1
            finally:
                stall.cancel()
                self._is_stalled = False
            stats.commits += 1
            stats.seconds += self._now() - started
            for (write, on_done, _), outcome in zip(batch, outcomes, strict=True):
                if outcome is None:
                    stats.steps += 1
                    for effect in write.effects:
                        stats.games += isinstance(effect, FinishedGame)
                try:
                    on_done(outcome)
                except Exception:
                    logger.exception("table %s failed after a commit", write.table_id)
        self._task = None
