"""The tables that this node holds: taking them on, unloading them and losing them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from chieubai.bots.pool import BotPool
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.committer import Committer
from chieubai.runtime.outages import Outages
from chieubai.runtime.runner import Services, TableRunner
from chieubai.runtime.storage import (
    Elsewhere,
    Storage,
    StorageError,
    StoredTable,
    UnreadableTableError,
)
from chieubai.table import schedule
from chieubai.table.environment import Environment
from chieubai.table.state import TableState, to_text
from chieubai.table.table import Table

logger = logging.getLogger(__name__)


class HeldTables:
    def __init__(
        self, storage: Storage, env: Environment, bot_pool: BotPool, outages: Outages
    ) -> None:
        self._storage, self._env = storage, env
        self.committer = Committer(storage, env.now)
        self._services = Services(storage, self.committer, bot_pool, outages, self._forget)
        self.runners: dict[str, TableRunner] = {}
        self.takeovers = 0
        self.has_lease = False
        self.other_nodes: Sequence[str] = ()
        self._is_stopped = False
        # Claims and releases take turns, so that no table is both at once.
        self._changing = asyncio.Lock()
        self._wake = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._abandoned: set[str] = set()
        """Tables without a runner that the store may still list as this node's."""
        self._swept_at = env.now()

    async def start(self, tick_seconds: float) -> None:
        await self._storage.enter()
        self.has_lease = True
        await self._tend_tables()
        self._tasks = [
            asyncio.create_task(self._repeat(self._tend_tables, self._wake, tick_seconds))
        ]
        if self._storage.is_shared:
            renewing = self._repeat(self._renew_lease, asyncio.Event(), tick_seconds)
            self._tasks.append(asyncio.create_task(renewing))

    async def stop(self) -> None:
        self._is_stopped, self.has_lease = True, False
        for task in self._tasks:
            task.cancel()
        for runner in self.runners.values():
            runner.stop()
        await self.committer.drain()
        with suppress(StorageError):
            async with self._changing:
                await self._storage.leave()
        self._abandon_all()

    def look_for_tables(self) -> None:
        self._wake.set()

    def run_new(self, state: TableState) -> TableRunner:
        self._check_running()
        table, unstored = Table(state, self._env), StoredTable(state.id, 1, 0, to_text(state), "")
        runner = self.runners[table.id] = TableRunner(table, unstored, self._services)
        return runner

    async def find(self, code: str) -> TableRunner | Elsewhere:
        """The table's runner, taking the table on if nobody holds it."""
        if code in self.runners:
            return self.runners[code]
        # Looking first keeps others' tables, and wrong codes, out of the queue for claims.
        found = await self._storage.locate(code)
        if isinstance(found, Elsewhere):
            return found
        if found:
            async with self._changing:
                self._check_running()
                if code not in self.runners and (elsewhere := await self._claim(code)):
                    return elsewhere
        if code not in self.runners:
            raise RefusedError("no_such_table", "there is no such table")
        return self.runners[code]

    async def _claim(self, code: str) -> Elsewhere | None:
        # If the answer is lost, the claim may have been made all the same.
        self._abandoned.add(code)
        found = await self._storage.claim(code)
        self._abandoned.discard(code)
        if isinstance(found, StoredTable):
            self._resume(found)
            return None
        return found

    def _resume(self, stored: StoredTable) -> None:
        self._check_running()
        try:
            table = stored.read(self._env)
        except UnreadableTableError as error:
            logger.error("table %s cannot be read; `admin close` refunds it: %s", stored.id, error)
            return
        if stored.is_overdue:
            schedule.make_overdue(table)
        if former := self.runners.get(stored.id):
            former.abandon()
        self.takeovers += 1
        runner = self.runners[stored.id] = TableRunner(table, stored, self._services)
        runner.resume()

    def _check_running(self) -> None:
        if self._is_stopped:
            raise StorageError("this node is stopping")

    def _forget(self, runner: TableRunner, may_exist: bool) -> None:
        if self.runners.get(runner.table.id) is runner:
            del self.runners[runner.table.id]
            if may_exist:
                self._abandoned.add(runner.table.id)

    def _abandon_all(self) -> None:
        for runner in list(self.runners.values()):
            runner.abandon()

    async def _repeat(
        self, work: Callable[[], Awaitable[None]], wake: asyncio.Event, seconds: float
    ) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await wake.wait()
            wake.clear()
            try:
                await work()
            except StorageError as error:
                logger.warning("the database does not answer: %s", error)
            except Exception:
                logger.exception("looking after the tables failed")

    async def _renew_lease(self) -> None:
        try:
            self.has_lease, had_lease = True, await self._storage.renew_lease()
        except StorageError:
            self.has_lease = False
            for runner in self.runners.values():
                runner.check_storage()
            raise
        if not had_lease:
            logger.warning("this node's lease lapsed, and its %d tables moved", len(self.runners))
            self._abandon_all()

    async def _tend_tables(self) -> None:
        for code in sorted(self._abandoned):
            async with self._changing:
                if code not in self.runners:
                    await self._claim(code)
                self._abandoned.discard(code)
        while True:
            async with self._changing:
                claimed = await self._storage.claim_unheld()
                for stored in claimed:
                    self._resume(stored)
            if not claimed:
                break
        if self._storage.is_shared:
            self.other_nodes = await self._storage.list_other_nodes()
        await self._unload_idle_tables()

    async def _unload_idle_tables(self) -> None:
        now, pace = self._env.now(), self._env.pace
        if now - self._swept_at < pace.unwatched_table / 4:
            return
        self._swept_at = now
        for runner in [each for each in self.runners.values() if each.idle_for(now)]:
            async with self._changing:
                if runner.stored.seq and runner.idle_for(now) >= pace.unwatched_table:
                    seconds_left = schedule.seconds_kept(runner.table) - runner.idle_for(now)
                    runner.abandon()
                    await self._storage.unload(runner.stored, seconds_left)
                    self._abandoned.discard(runner.table.id)
