"""A table's timer. It counts only the time in which the players could be heard."""

import asyncio
import math
from collections.abc import Callable
from typing import Final

from chieubai.runtime.jobs import Job, do_nothing
from chieubai.runtime.outages import Outages
from chieubai.table import schedule
from chieubai.table.table import Table

LISTENING_SECONDS: Final = 0.1
"""How long a time-out is put off while a move may be on its way."""


class Timer:
    def __init__(self, table: Table, outages: Outages, submit: Callable[[Job], None]) -> None:
        self.owes_time = False
        """The players lost time at this table, so nothing falls due until its clocks restart."""
        self.is_cut_off = False
        """Whether a player in the game may be behind a node that cannot be reached."""
        self._table = table
        self._outages = outages
        self._submit = submit
        self._stalls, self._sleeps = outages.stalls, outages.sleeps
        self._handle: asyncio.TimerHandle | None = None
        self._due = math.inf
        self._listen_until = -math.inf

    def mind_outages(self) -> bool:
        """Stop the clocks for an outage, or start them afresh after one. True if it did."""
        outages, table = self._outages, self._table
        is_cut_off = outages.is_split and _misses_a_player(table)
        if self.owes_time or self._stalls != outages.stalls:
            schedule.make_up_for_outage(table, has_slept=self._sleeps != outages.sleeps)
            self.owes_time, self._stalls, self._sleeps = False, outages.stalls, outages.sleeps
        elif is_cut_off == self.is_cut_off:
            return False
        self.is_cut_off = is_cut_off
        schedule.set_pause(table, "outage", is_cut_off)
        schedule.plan(table)
        return True

    def ring_by(self, due: float) -> None:
        """Submit a job at `due`, or sooner if the table's schedule has something."""
        table = self._table
        due = min(due, max(schedule.next_due(table), self._listen_until))
        # A timer that rings early is set again, which is cheaper than a new one a move.
        if due < self._due:
            self.stop()
            self._due = due
            self._handle = asyncio.get_running_loop().call_later(due - table.env.now(), self._ring)

    def stop(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle, self._due = None, math.inf

    def _ring(self) -> None:
        now = self._table.env.now()
        # Timers run before the sockets are read, and a late one may have a move waiting behind it.
        if now - self._due > LISTENING_SECONDS and self._due > self._listen_until:
            self._listen_until = now + LISTENING_SECONDS
        self._handle, self._due = None, math.inf
        self._submit(Job(self._run_due if self._listen_until <= now else do_nothing))

    def _run_due(self, table: Table) -> None:
        outages, now = self._outages, table.env.now()
        if self.owes_time or self._stalls != outages.count_stalls():
            return
        if table.is_playing and outages.heard_until < schedule.next_due(table) <= now:
            self._listen_until = now + LISTENING_SECONDS
        elif not (outages.is_split and _misses_a_player(table)):
            schedule.run_due(table)


def _misses_a_player(table: Table) -> bool:
    return any(
        seat.player and seat.player not in table.presence.online and not seat.is_absent
        for seat in table.dealt
    )
