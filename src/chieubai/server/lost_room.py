"""Warns when a data folder's room is gone, where SQLite would silently start a new one."""

import logging
import time
from pathlib import Path
from typing import Final

_MARKER: Final = "chieubai.room"

logger = logging.getLogger(__name__)


def warn_if_lost(database: Path) -> None:
    """Call it before SQLite opens the file, which deletes the log of an empty database."""
    if database.exists() and database.stat().st_size:
        return
    log = Path(f"{database}-wal")
    if not (database.exists() or log.exists() or database.with_name(_MARKER).exists()):
        return
    kept = ""
    if log.exists() and log.stat().st_size:
        aside = log.rename(f"{log}.lost-{time.strftime('%Y%m%d-%H%M%S')}")
        kept = f" Its last commits are kept in {aside.name}."
    logger.warning(
        "the database %s is %s, so this is a NEW room, without the old players and chips.%s To "
        "get them back, stop the server, move this folder away and run `chieubai restore BACKUP`",
        database.name,
        "empty" if database.exists() else "missing",
        kept,
    )


def mark_room(database: Path) -> None:
    note = "This file lets the server notice if the room's database goes missing.\n"
    if not (marker := database.with_name(_MARKER)).exists():
        marker.write_text(note, "utf-8")
