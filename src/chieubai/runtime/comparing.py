"""Finds what an action changed by comparing, so that no action can forget to report it."""

import math
from collections.abc import Sequence
from typing import Final

from chieubai.runtime.describing import listing
from chieubai.runtime.storage import Snapshot, StoredTable, Write
from chieubai.runtime.subscribers import Scope
from chieubai.table import schedule
from chieubai.table.conditions import Condition
from chieubai.table.formats import format_of
from chieubai.table.state import Listing, copy_state, decode_state, to_text
from chieubai.table.table import Table

NEWS_SECONDS: Final = 0.02
"""News waits for so long, to go out together with other news or with a step."""


class Baseline:
    """A table as it was last stored, and its news as it was last seen.

    News is what matters to the other players but is not stored, such as who is there.
    """

    def __init__(self, table: Table, stored: StoredTable) -> None:
        self._table, self.stored, self._state = table, stored, copy_state(table.state)
        self._listing: Listing | None = None
        """Known once this node has stored one."""
        self._news: object = None
        self.has_news = False
        """Whether the last comparison found any."""
        self.news_due = math.inf

    def compare(self, now: float, conditions: Sequence[Condition]) -> tuple[Write | None, Scope]:
        """Replans the table if it has changed, and says what to store and what to tell."""
        table, stored = self._table, self.stored
        news = table.presence.news(), table.wallets.too_short, table.seeds.closed
        is_new_state = table.state != self._state
        self.has_news, self._news = news != self._news, news
        closes = is_new_state and not table.is_playing and format_of(table).should_close(table)
        if (is_new_state or self.has_news) and not closes:
            schedule.plan(table)
        if self.has_news:
            self.news_due = min(self.news_due, now + NEWS_SECONDS)

        write = snapshot = None
        relisted: tuple[Listing, ...] = ()
        if is_new_state or self.has_news or self._listing is None:
            if (shown := listing(table)) != self._listing:
                relisted = (self._listing, shown) if self._listing else (shown,)
            if is_new_state or relisted:
                self._state = copy_state(table.state)
                snapshot = Snapshot(to_text(table.state), to_text(shown), shown.is_listed)
        if snapshot or table.moves != stored.moves or table.effects:
            step = table.id, stored.epoch, stored.seq + 1, table.moves
            write = Write(*step, snapshot, table.take_effects(), closes, conditions, relisted)
        if snapshot or self.news_due <= now or (write and self.news_due < math.inf):
            self.news_due = math.inf
            return write, Scope.TABLE
        return write, Scope.GAME if write else Scope.NOTHING

    def advance(self, write: Write) -> None:
        """The write has been stored."""
        state = (write.snapshot or self.stored).state
        self.stored = StoredTable(write.table_id, write.epoch, write.seq, state, write.moves)
        if write.relisted:
            self._listing = write.relisted[-1]

    def go_back_to(self, stored: StoredTable) -> None:
        self._table.load(decode_state(stored.state), stored.moves)
        self._listing = self._listing if stored is self.stored else None
        self.stored, self._state = stored, copy_state(self._table.state)
