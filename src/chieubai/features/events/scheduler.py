"""Moves events on, and keeps their tables informed.

Every node runs one. All that is left to do is in the database, so any node may do it, a step that
is tried twice is taken once, and a node that is killed leaves nothing undone.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Final, TypeAlias

from sqlalchemy import (
    Connection,
    Double,
    Executable,
    and_,
    bindparam,
    or_,
    select,
    true,
    union,
    update,
)

from chieubai.cluster.node import Node
from chieubai.features.events import rounds, waiting
from chieubai.features.events.event import IS_PLAYING, Event, changing, load
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.store.database import Database
from chieubai.store.maintenance.unreadable import refund_if_unreadable
from chieubai.store.schema import entries, events
from chieubai.table.environment import Pace
from chieubai.table.matches import EventNews

TICK_SECONDS: Final = 0.5
_TELLING_SECONDS: Final = 3.0
"""A table that takes longer to answer is told again at the next tick."""

_Change: TypeAlias = tuple[Event, bool]
"""The event, and whether it has new tables."""
_Writer: TypeAlias = Callable[[Callable[[Connection], _Change]], Awaitable[_Change]]

logger = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, database: Database, node: Node, write: _Writer | None = None) -> None:
        """A request stores its change with its own `write`, which adds the request's receipt."""
        self._database, self._node, self._write = database, node, write or database.write

    async def start(self) -> None:
        """The first node to start has every event wait, before anybody can come back to one."""
        if self._node.held.other_nodes:
            return
        env = self._node.env

        def hold(connection: Connection, event: Event) -> None:
            if event.state == "open":
                rounds.advance(connection, event, env)
            if event.state == "running":
                waiting.wait_for_everybody(connection, event, env)

        has_begun = and_(events.c.state == "open", events.c.next_at <= env.unix_time())
        found = select(events.c.id).where(or_(events.c.state == "running", has_begun))
        for event_id in await self._database.read(lambda db: sorted(db.scalars(found))):
            # A room whose disk is full must still start, so that its owner can see why.
            with suppress(StorageError):
                await self.change(event_id, hold)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                due = await self._database.read(self._find_due)
            except StorageError:
                continue
            await asyncio.gather(*map(self._tend, due))

    async def change(
        self, event_id: str, step: Callable[[Connection, Event], object] | None
    ) -> Event:
        """Under the event's lock, take the step if there is one, and then whatever is due."""

        def write(connection: Connection) -> _Change:
            with changing(connection, event_id, is_tick=step is None) as event:
                round_before = event.round
                if step:
                    step(connection, event)
                rounds.advance(connection, event, self._node.env)
            return event, event.round != round_before

        event, has_new_tables = await self._write(write)
        if has_new_tables:
            self._node.held.look_for_tables()
        if event.has_news:
            await self._tell_tables(event.id)
        return event

    def _find_due(self, connection: Connection) -> Sequence[str]:
        env = self._node.env
        return sorted(connection.scalars(_due_events(env.pace), {"now": env.unix_time()}))

    async def _tend(self, event_id: str) -> None:
        try:
            await self.change(event_id, None)
        except StorageError as error:
            logger.warning("event %s waits for the database: %s", event_id, error)
        except Exception:
            logger.exception("event %s cannot be moved on", event_id)

    async def _tell_tables(self, event_id: str) -> None:
        """The change is stored, so a failure here only leaves the telling to the next tick."""
        try:
            news, codes = await self._database.read(lambda db: _read_news(db, event_id))
            told = await asyncio.gather(*(self._tell(code, news) for code in codes))
            if all(told):
                await self._database.write(lambda db: _mark_told(db, news))
        except StorageError as error:
            logger.warning("the tables of event %s wait for the database: %s", event_id, error)

    async def _tell(self, code: str, news: EventNews) -> bool:
        try:
            async with asyncio.timeout(_TELLING_SECONDS):
                await self._node.request(code, news)
        except (TimeoutError, StorageError):
            return False
        except RefusedError as refusal:
            if refusal.code != "no_such_table":
                return False
            if news.is_ending:
                await self._database.write(lambda db: refund_if_unreadable(db, code))
        return True


@cache
def _due_events(pace: Pace) -> Executable:
    """Building this takes longer than running it."""
    return union(
        select(events.c.id).where(rounds.is_due(bindparam("now", type_=Double), pace)),
        select(events.c.id).where(events.c.has_news == true()),
    )


def _read_news(connection: Connection, event_id: str) -> tuple[EventNews, Sequence[str]]:
    event = load(connection, event_id)
    out = select(entries.c.player, entries.c.status).filter_by(event=event.id)
    gone = connection.execute(out.where(~IS_PLAYING)).all()
    news = EventNews(
        event.id,
        event.version,
        event.is_paused,
        event.is_waiting,
        is_ending=event.is_ending or event.state == "cancelled",
        is_cancelled=event.state == "cancelled",
        withdrawn=tuple(player for player, _ in gone),
        removed=tuple(player for player, status in gone if status == "removed"),
    )
    return news, rounds.tables_in_play(connection, event)


def _mark_told(connection: Connection, news: EventNews) -> None:
    unchanged = update(events).filter_by(id=news.event, version=news.version)
    connection.execute(unchanged.values(has_news=False))
