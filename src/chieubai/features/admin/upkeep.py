"""What a running room does by itself: it clears what is abandoned, and follows its settings."""

import asyncio
import logging
from contextlib import suppress
from datetime import date
from typing import Final

from chieubai.api import receipts
from chieubai.api.context import Context
from chieubai.features.accounts import abandoned, codes
from chieubai.runtime.storage import StorageError
from chieubai.store import admin_log
from chieubai.store.settings import load_settings

_TICKS_BETWEEN_TRIES: Final = 60
_SETTINGS_SECONDS: Final = 2.0
_OWN_STATE_SECONDS: Final = 0.25

logger = logging.getLogger(__name__)


async def keep_up(context: Context) -> None:
    """Clear up once a day. The date is checked often, since a laptop sleeps through waits."""
    tick, done_on = context.config.upkeep_seconds, date.min
    while True:
        await asyncio.sleep(tick)
        if (today := date.today()) == done_on:
            continue
        try:
            await _clear_abandoned(context)
            done_on = today
        except StorageError as error:
            logger.error("the daily clearing failed, and will be tried again: %s", error)
            await asyncio.sleep(_TICKS_BETWEEN_TRIES * tick)


async def follow_settings(context: Context) -> None:
    """Take over the settings that another node has changed."""
    has_changed = context.topics.watch("settings")
    # Without Redis no news arrives, and a second node must not stay open once the room is closed.
    patience = None if context.config.redis else _SETTINGS_SECONDS
    while context.database.is_shared:
        has_changed.clear()
        try:
            context.room.adopt(await context.read(load_settings))
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await has_changed.wait()
        except StorageError:
            await asyncio.sleep(context.config.pace.storage_retry)


async def announce_own_state(context: Context) -> None:
    """Announce what this node keeps in memory, and so no transaction announces."""
    room, told = context.room, dict[str, object]()
    while True:
        troubles = context.backups.failure, context.database.damage.found
        states: dict[str, object] = {
            "room": (room.settings, room.invite_only, room.public_url, room.lan_url),
            "admin": (room.settings, room.tunnel, room.wants_tunnel, troubles),
        }
        context.topics.hear([topic for topic in states if states[topic] != told.get(topic)])
        told = states
        await asyncio.sleep(_OWN_STATE_SECONDS)


async def _clear_abandoned(context: Context) -> None:
    await context.write(abandoned.clear_old_sessions)
    await context.write(codes.clear_expired_codes)
    await context.write(receipts.clear_old)
    if cleared := await abandoned.clear_guests(context):
        await context.write(admin_log.record, None, "clear_guests", detail=cleared)
