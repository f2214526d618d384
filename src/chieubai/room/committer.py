"""Commits many tables' writes together, so that they share one wait for the disk."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import TypeAlias

from chieubai.room.storage import Rejection, Storage, StorageError, Write

Outcome: TypeAlias = Rejection | StorageError | None

logger = logging.getLogger(__name__)


class Committer:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: list[tuple[Write, Callable[[Outcome], None]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, write: Write, on_done: Callable[[Outcome], None]) -> None:
        self._waiting.append((write, on_done))
        if self._task is None:
            self._task = asyncio.create_task(self._commit_all())

    async def drain(self) -> None:
        if self._task:
            await self._task

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes: Sequence[Outcome]
            try:
                outcomes = await self._storage.commit([write for write, _ in batch])
            except Exception as error:
                is_expected = isinstance(error, StorageError)
                logger.error("could not store tables: %s", error, exc_info=not is_expected)
                outcomes = [StorageError(str(error))] * len(batch)
            for (write, on_done), outcome in zip(batch, outcomes, strict=True):
                try:
                    on_done(outcome)
                except Exception:
                    logger.exception("table %s failed after a commit", write.table_id)
        self._task = None
