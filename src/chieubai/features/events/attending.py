"""A player who has no table is there for their event for as long as they follow it."""

import asyncio
from collections.abc import Set
from contextlib import suppress

from sqlalchemy import Connection, update

from chieubai.api.context import Context
from chieubai.features.events import entering, rounds, waiting
from chieubai.features.events.event import load
from chieubai.runtime.storage import StorageError
from chieubai.store.schema import events
from chieubai.table.environment import Environment


async def keep_noting_looks(context: Context) -> None:
    env = context.node.env
    while True:
        await asyncio.sleep(env.pace.on_event_page / 4)
        for event_id, players in context.topics.followers("event/"):
            with suppress(StorageError):
                if await context.read(_has_look_to_note, event_id, players):
                    await context.write(_note_look, env, event_id)


def _has_look_to_note(connection: Connection, event_id: str, followers: Set[int]) -> bool:
    event = load(connection, event_id)
    return waiting.counts_looks(event) and any(
        player in followers and entering.table_of(connection, event, player) is None
        for player in rounds.playing(connection, event)
    )


def _note_look(connection: Connection, env: Environment, event_id: str) -> None:
    """This changes nothing that a page shows, so it is not announced."""
    connection.execute(update(events).filter_by(id=event_id).values(looked_at=env.unix_time()))
