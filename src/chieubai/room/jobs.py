"""A piece of work for a table's runner, and who waits for its outcome."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from chieubai.room import dealing, schedule, seating
from chieubai.room.audience import Reach, Watcher, tell
from chieubai.room.commands import Seed
from chieubai.room.refusals import RefusedError
from chieubai.room.table import Table
from chieubai.room.updates import Refused

Action: TypeAlias = Callable[[Table, int | None], None]
"""Changes a table, given the acting player's wallet if that is known."""


class Job(Struct):
    """The outcome goes to `asker`, as the answer to command `id`, or else to `done`."""

    action: Action
    asker: Watcher | None = None
    id: int | None = None
    done: asyncio.Future[None] | None = None
    wants: Reach = Reach.GAME
    """What the asker is sent, even if nothing changes for the others."""
    wallet: int | None = None

    def succeed(self) -> None:
        if self.done and not self.done.done():
            self.done.set_result(None)

    def refuse(self, refusal: RefusedError) -> None:
        if self.asker and self.id:
            tell(self.asker, Refused(self.id, refusal.code, refusal.message))
        if self.done and not self.done.done():
            self.done.set_exception(refusal)

    def leave_unanswered(self) -> None:
        """A socket sends its command again after it reconnects; other callers cannot wait."""
        if self.done and not self.done.done():
            self.done.set_exception(RefusedError("unavailable", "the table is moving; try again"))


def do_nothing(table: Table, wallet: int | None) -> None:
    """The job's answer, the table as it stands, is all that is wanted."""


def note_news(table: Table, wallet: int | None) -> None:
    table.has_news = True


def add_seed(player: int, seed: Seed, table: Table, wallet: int | None) -> None:
    dealing.add_seed(table, player, seed)


def run_due(table: Table, wallet: int | None) -> None:
    schedule.run_due(table)


def rebuy_automatically(table: Table, wallet: int | None) -> None:
    if seat := schedule.seat_to_rebuy(table):
        seating.rebuy_automatically(table, seat, wallet)
        table.has_news = True
