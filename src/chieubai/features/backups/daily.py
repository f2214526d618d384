"""Keeps the day's copy of a SQLite room up to date."""

import asyncio
import logging
import math
import threading
import time
from datetime import date
from typing import Final

from chieubai.api.context import Context
from chieubai.runtime.storage import StorageError

_TICKS_BETWEEN_COPIES: Final = 60

logger = logging.getLogger(__name__)


async def keep_copying(context: Context, *, at_once: bool) -> None:
    """Copy a minute after the start or `at_once`, and then each hour in which things change.

    It goes by the calendar, since a laptop sleeps through any long wait.
    """
    folder, tick, is_cancelled = context.backups, context.config.upkeep_seconds, threading.Event()
    copied_changes, tried_at, tried_on = -1, -math.inf, date.min

    def stop_if_cancelled(_step: str, _done: int, _total: int) -> None:
        if is_cancelled.is_set():
            raise StorageError("the server is stopping")

    try:
        while True:
            await asyncio.sleep(0 if at_once else tick)
            at_once = False
            changes, waited = context.database.changes, abs(time.time() - tried_at)
            is_due = waited >= _TICKS_BETWEEN_COPIES * tick or date.today() != tried_on
            if changes == copied_changes or not is_due:
                continue
            tried_at, tried_on = time.time(), date.today()
            try:
                await folder.in_turn(lambda: folder.make("daily", stop_if_cancelled))
                copied_changes = changes
                context.topics.hear(["admin"])
            except StorageError as error:
                logger.error("the daily backup failed, and will be tried again: %s", error)
    finally:
        is_cancelled.set()
