"""Copies a SQLite room, live or not, into one new file."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from sqlalchemy import Connection

from chieubai.runtime.storage import StorageError
from chieubai.store.damage import find_damage
from chieubai.store.database import Database
from chieubai.store.maintenance.shared import Progress, count_rows
from chieubai.store.schema import room

PARTIAL_PREFIX: Final = ".chieubai-partial-"
_PAGES_AT_ONCE: Final = 2000


def copy_room(source: Database, target: Path, progress: Progress) -> None:
    """`target` appears whole and checked, or not at all, and only its owner may read it."""
    # SQLite would apply a log that is left from another database, and so ruin the copy.
    for suffix in ("", "-wal", "-shm", "-journal"):
        if os.path.lexists(taken := f"{target}{suffix}"):
            raise StorageError(f"{taken} already exists; move it away or choose another place")
    with TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=target.parent) as scratch:
        partial = Path(scratch, "copy")
        partial.touch(mode=0o600)
        source.read_now(lambda connection: _write_copy(connection, partial, progress))
        _check_copy(partial, progress)
        with partial.open("r+b") as written:
            _flush_to_disk(written.fileno())
        _publish(partial, target)


def _write_copy(connection: Connection, path: Path, progress: Progress) -> None:
    # A read pins the snapshot. Without one, each commit in the room would restart the copy.
    count_rows(connection, room)
    live = connection.connection.driver_connection
    assert isinstance(live, sqlite3.Connection)
    with closing(sqlite3.connect(path)) as copy:
        live.backup(
            copy,
            pages=_PAGES_AT_ONCE,
            progress=lambda _status, left, total: progress("Copying", total - left, total),
        )
        # The copy inherits write-ahead logging, which would make it more than one file.
        copy.execute("PRAGMA journal_mode = DELETE")


def _check_copy(path: Path, progress: Progress) -> None:
    progress("Checking the copy", 0, 1)
    with closing(sqlite3.connect(path)) as copy:
        if damage := find_damage(copy):
            raise StorageError(f"the database is damaged: {damage}")
    progress("Checking the copy", 1, 1)


def _publish(partial: Path, target: Path) -> None:
    try:
        # Unlike a rename, a link fails if the name has been taken in the meantime.
        os.link(partial, target)
    except OSError:
        if os.path.lexists(target):
            raise
        # A memory stick's file system has no links.
        partial.rename(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _flush_to_disk(folder)
        finally:
            os.close(folder)


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the data in the drive's cache. Some file systems can do no better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
