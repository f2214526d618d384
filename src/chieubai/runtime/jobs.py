"""A piece of work for a table's runner, and who waits for its outcome."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct

from chieubai.protocol.messages import Refused
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.subscribers import Scope, Subscriber, send
from chieubai.table.conditions import Condition
from chieubai.table.table import Action, Table


class Job(Struct):
    """The outcome goes to `asker`, as the answer to command `id`, or else to `done`."""

    action: Action
    asker: Subscriber | None = None
    id: int | None = None
    done: asyncio.Future[None] | None = None
    conditions: Sequence[Condition] = ()
    wants: Scope = Scope.GAME
    """What the asker is sent, even if nothing changes for the others."""
    waits_for_deal: bool = False
    """It could change the line-up, so it does not run between a closed list and its deal."""

    def succeed(self) -> None:
        if self.done and not self.done.done():
            self.done.set_result(None)

    def refuse(self, refusal: RefusedError) -> None:
        if self.asker and self.id:
            send(self.asker, Refused(self.id, refusal.code, refusal.message))
        if self.done and not self.done.done():
            self.done.set_exception(refusal)

    def leave_unanswered(self) -> None:
        """A socket sends its command again after it reconnects; other callers cannot wait."""
        if self.done and not self.done.done():
            self.done.set_exception(RefusedError("unavailable", "the table is moving; try again"))


def do_nothing(table: Table) -> None:
    """The job's answer, the table as it stands, is all that is wanted."""
