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

logger = logging.getLogger(__name__)


async def keep_up(context: Context) -> None:
    """It looks at the calendar often, since a laptop sleeps through any long wait."""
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
    """Another node may change them."""
    while context.database.is_shared:
        await asyncio.sleep(_SETTINGS_SECONDS)
        with suppress(StorageError):
            context.room.adopt(await context.read(load_settings))


async def _clear_abandoned(context: Context) -> None:
    await context.write(abandoned.clear_old_sessions)
    await context.write(codes.clear_expired_codes)
    await context.write(receipts.clear_old)
    if cleared := await abandoned.clear_guests(context):
        await context.write(admin_log.record, None, "clear_guests", detail=cleared)
