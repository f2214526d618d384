"""A table's one writer: take a job, change the table, store that, and only then tell anybody."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec import Struct

from chieubai.bots.pool import BotPool
from chieubai.room import jobs, schedule, seating
from chieubai.room.advising import advise
from chieubai.room.audience import Audience, Reach, Watcher, tell
from chieubai.room.bot_driver import BotDriver
from chieubai.room.commands import Advise, ClientMessage, Ping, Seed, Sync
from chieubai.room.committer import Committer, Outcome
from chieubai.room.dispatch import carry_out
from chieubai.room.jobs import Action, Job
from chieubai.room.orders import Order, obey
from chieubai.room.refusals import RefusalCode, RefusedError
from chieubai.room.storage import (
    Elsewhere,
    ShortWallet,
    Storage,
    StorageError,
    StoredTable,
    TooManySeats,
    Write,
)
from chieubai.room.table import Table
from chieubai.room.updates import Chat, Closed, Paused, Pong, Refused

MAX_WATCHERS: Final = 200
MAX_WAITING_JOBS: Final = 1_000
NEWS_SECONDS: Final = 0.02

logger = logging.getLogger(__name__)


class Services(Struct, frozen=True):
    storage: Storage
    committer: Committer
    thinkers: BotPool
    forget: Callable[["TableRunner", bool], None]
    """Told when a runner ends, and whether its table may still exist."""


class TableRunner:
    """At most one write is in flight; meanwhile jobs wait, so nobody sees an unstored state."""

    def __init__(self, table: Table, stored: StoredTable | None, services: Services) -> None:
        self.table = table
        self.stored = stored
        self._services = services
        self._audience = Audience()
        self._watchers = self._audience.watchers
        self._joining: list[Watcher] = []
        self._jobs: deque[Job] = deque()
        self._is_busy = False
        self._is_stopped = False
        self._recovery: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = math.inf
        self._news_due = math.inf
        self._last_seen = table.env.now()
        self._bots = BotDriver(services.thinkers)

    @property
    def is_paused(self) -> bool:
        return self._recovery is not None

    def idle_for(self, now: float) -> float:
        """Seconds with no socket, no game and no work; 0 if it has any."""
        is_in_use = self._watchers or self._is_busy or self._is_stopped or self.table.is_playing
        return 0 if is_in_use else max(now - self._last_seen, 0)

    def obey(self, order: Order) -> asyncio.Future[None]:
        return self.run(partial(obey, order))

    def check_storage(self) -> None:
        """The store is failing, so pause now instead of at the next move."""
        if not self._is_busy and not self._is_stopped:
            self._is_busy = True
            self._pause(Job(jobs.do_nothing), None)

    def resume(self) -> None:
        self._submit(Job(jobs.note_news))

    def run(self, action: Action) -> asyncio.Future[None]:
        """Do something for a caller without a socket. The future ends once it is stored."""
        done = asyncio.get_running_loop().create_future()
        self._submit(Job(action, done=done))
        return done

    def join(self, watcher: Watcher) -> None:
        if self._is_stopped:
            watcher.close()
        elif len(self._watchers) >= MAX_WATCHERS and not self._is_seated(watcher):
            _dismiss(watcher, "too_many_watchers")
        else:
            if self._recovery:
                tell(watcher, Paused())
            self._joining.append(watcher)
            self._submit(Job(partial(self._admit, watcher), watcher, wants=Reach.EVERYTHING))

    def part(self, watcher: Watcher) -> None:
        for watchers in (self._watchers, self._joining):
            if watcher in watchers:
                watchers.remove(watcher)
                self._last_seen = self.table.env.now()
                self._submit(Job(self._count_online))

    def receive(self, watcher: Watcher, message: ClientMessage) -> None:
        if isinstance(message, Ping):
            tell(watcher, Pong(self.table.seq))
        elif isinstance(message, Sync):
            if not self._recovery and len(self._jobs) < MAX_WAITING_JOBS:
                self._submit(Job(jobs.do_nothing, watcher, wants=Reach.EVERYTHING))
        elif isinstance(message, Seed):
            if watcher.person and len(self._jobs) < MAX_WAITING_JOBS:
                self._submit(Job(partial(jobs.add_seed, watcher.person.id, message)))
        elif (person := watcher.person) is None:
            tell(watcher, Refused(message.id, "not_signed_in", "pick a name first"))
        elif len(self._jobs) >= MAX_WAITING_JOBS:
            tell(watcher, Refused(message.id, "too_fast", "the table has too much to do"))
        elif isinstance(message, Advise):
            self._submit(Job(advise(self._services.thinkers, watcher, message)))
        else:
            self._submit(Job(partial(carry_out, person, message), watcher, message.id))

    def stop(self) -> None:
        """Do nothing more. What was stored resumes at the next start."""
        self._is_stopped = True
        self._halt_clocks()
        if self._recovery and self._recovery is not asyncio.current_task():
            self._recovery.cancel()
        while self._jobs:
            self._jobs.popleft().leave_unanswered()

    def abandon(self) -> None:
        """The table lives on without this runner. Its clients reconnect, and find it again."""
        self.stop()
        self._services.forget(self, True)
        for watcher in (*self._watchers, *self._joining):
            watcher.close()

    def _is_seated(self, watcher: Watcher) -> bool:
        person = watcher.person
        is_there = any(other.person == person for other in self._watchers)
        return person is not None and not is_there and self.table.find_seat(person.id) is not None

    def _admit(self, watcher: Watcher, table: Table, wallet: int | None) -> None:
        if watcher in self._joining:
            self._joining.remove(watcher)
            self._watchers.append(watcher)
            self._count_online(table, wallet)
            if watcher.person:
                seating.rename(table, watcher.person)

    def _count_online(self, table: Table, wallet: int | None) -> None:
        online = {watcher.person.id for watcher in self._watchers if watcher.person}
        nameless = sum(watcher.person is None for watcher in self._watchers)
        table.has_news = (online, nameless) != (table.online, table.nameless)
        table.online, table.nameless = online, nameless

    def _submit(self, job: Job) -> None:
        if self._is_stopped:
            job.leave_unanswered()
            return
        self._jobs.append(job)
        self._work()

    def _work(self) -> None:
        while self._jobs and not self._is_busy and not self._is_stopped:
            self._is_busy = True
            self._start(self._jobs.popleft())

    def _start(self, job: Job) -> None:
        table = self.table
        try:
            job.action(table, job.wallet)
            if table.has_new_state or table.has_news:
                schedule.replan(table)
            reach = self._reach_of(job)
            write = table.take_write(self.stored.epoch if self.stored else 1)
        except RefusedError as refusal:
            job.refuse(refusal)
            self._is_busy = False
            if self.stored is None:
                self._close()
            return
        except Exception:
            logger.exception("table %s failed and goes back to its stored state", table.id)
            self._pause(job, None)
            return
        if write is None:
            self._announce(job, reach)
        else:
            self._services.committer.submit(write, partial(self._committed, job, write, reach))

    def _reach_of(self, job: Job) -> Reach:
        """News that is not stored, such as who is ready, waits a moment to go out together."""
        table = self.table
        if table.has_news:
            self._news_due = min(self._news_due, table.env.now() + NEWS_SECONDS)
            job.wants = max(job.wants, Reach.TABLE)
        is_step = table.has_moved or table.reports
        brings_news = self._news_due < math.inf and (is_step or self._news_due <= table.env.now())
        if not (table.has_new_state or brings_news):
            return Reach.GAME if is_step else Reach.NOTHING
        self._news_due = math.inf
        return Reach.TABLE

    def _committed(self, job: Job, write: Write, reach: Reach, outcome: Outcome) -> None:
        if outcome is None:
            state = write.snapshot or self.stored
            assert state is not None
            self.stored = StoredTable(
                write.table_id, write.epoch, write.seq, state.state, write.moves
            )
            self.table.seq = write.seq
            self._announce(job, reach)
        elif isinstance(outcome, ShortWallet | TooManySeats):
            self._reject(job, outcome)
        else:
            self._pause(job, write)
        self._work()

    def _announce(self, job: Job, reach: Reach) -> None:
        table, asker = self.table, job.asker
        if reach or asker:
            self._audience.update(table, reach, asker, job.id, job.wants)
        if said := table.chat.take_unsent():
            self._audience.tell_all(Chat(tuple(said), is_history=False))
        if job.wants is Reach.EVERYTHING and asker and (history := table.chat.lines):
            tell(asker, Chat(history, is_history=True))
        job.succeed()
        self._is_busy = False
        if table.is_closed:
            self._close()
        elif not self._is_stopped:
            self._look_ahead(reach >= Reach.TABLE)

    def _reject(self, job: Job, rejection: ShortWallet | TooManySeats) -> None:
        table = self.table
        if self.stored:
            table.roll_back(self.stored)
            schedule.replan(table)
        else:
            table.clear()
        self._is_busy = False
        if isinstance(rejection, ShortWallet):
            # Knowing the balance, the job settles for less or refuses in its own words.
            job.wallet = rejection.chips
            self._jobs.appendleft(job)
            return
        message = f"one player can sit at {rejection.limit} tables at most"
        job.refuse(RefusedError("too_many_tables", message))
        if self.stored is None:
            self._close()

    def _look_ahead(self, seats_changed: bool) -> None:
        table = self.table
        if seats_changed:
            self._bots.prepare(table)
            if schedule.seat_to_rebuy(table):
                self._jobs.appendleft(Job(jobs.rebuy_automatically))
        self._bots.follow(table, self._submit)
        due = min(schedule.next_due(table), self._news_due)
        # A timer that rings early sets itself again, which is cheaper than a new one a move.
        if due < self._timer_due:
            if self._timer:
                self._timer.cancel()
            self._timer_due = due
            self._timer = asyncio.get_running_loop().call_later(due - table.env.now(), self._ring)

    def _ring(self) -> None:
        self._timer, self._timer_due = None, math.inf
        self._submit(Job(jobs.run_due))

    def _halt_clocks(self) -> None:
        self._bots.stop()
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_due = None, math.inf

    def _pause(self, job: Job, write: Write | None) -> None:
        self._halt_clocks()
        if self._is_stopped:
            job.leave_unanswered()
            return
        self._audience.tell_all(Paused())
        for watcher in self._joining:
            tell(watcher, Paused())
        self._recovery = asyncio.create_task(self._recover(job, write))
        self._recovery.add_done_callback(lambda _: job.leave_unanswered())

    async def _recover(self, job: Job, write: Write | None) -> None:
        """Wait for the store, and carry on from whatever it holds."""
        table = self.table
        while True:
            await asyncio.sleep(table.env.pace.storage_retry)
            try:
                stored = await self._services.storage.claim(table.id)
                break
            except StorageError:
                continue
        self._recovery = None
        epoch = self.stored.epoch if self.stored else 1
        is_code_taken = self.stored is None and stored and not (write and _holds(stored, write))
        if isinstance(stored, Elsewhere) or (stored and stored.epoch != epoch) or is_code_taken:
            job.leave_unanswered()
            self.abandon()
            return
        # A commit can fail after it has happened, so only the store knows.
        if write is None or not (write.closes if stored is None else write.is_same_as(stored)):
            job.refuse(RefusedError("unavailable", "that could not be stored; try again"))
            job = Job(jobs.do_nothing)
        if stored is None:
            job.succeed()
            self._close()
            return
        self.stored = stored
        table.roll_back(stored)
        table.turn_started, table.deal_at = table.env.now(), None
        schedule.replan(table)
        self._announce(job, Reach.EVERYTHING)
        self._work()

    def _close(self) -> None:
        self.stop()
        self._services.forget(self, False)
        for watcher in (*self._watchers, *self._joining):
            _dismiss(watcher, "no_such_table")


def _holds(stored: StoredTable | Elsewhere, write: Write) -> bool:
    return isinstance(stored, StoredTable) and write.is_same_as(stored)


def _dismiss(watcher: Watcher, code: RefusalCode) -> None:
    tell(watcher, Closed(code))
    watcher.close()
