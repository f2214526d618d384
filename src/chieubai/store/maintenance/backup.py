"""Copies a room, live or not, into one new SQLite file. Every backup and restore is made here."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from sqlalchemy import Connection, MetaData, delete, insert, select

from chieubai.runtime.storage import StorageError
from chieubai.store.damage import DamageError, find_damage
from chieubai.store.database import LOG_SUFFIXES, Database, be_patient
from chieubai.store.maintenance.scrubbing import scrub
from chieubai.store.maintenance.shared import ROWS_AT_ONCE, Progress, count_rows, reporting, stream
from chieubai.store.migrate import migrate, revision_of
from chieubai.store.schema import room

PARTIAL_PREFIX: Final = ".chieubai-partial-"
_PAGES_AT_ONCE: Final = 2000


def copy_room(
    source: Database, target: Path, progress: Progress, *, may_replace: bool = False
) -> None:
    """`target` appears whole, scrubbed and checked, or not at all. Only this user may read it."""
    # SQLite would apply a log that is left from another database, and so ruin the copy.
    for suffix in LOG_SUFFIXES if may_replace else ("", *LOG_SUFFIXES):
        if os.path.lexists(taken := f"{target}{suffix}"):
            raise StorageError(f"{taken} already exists; move it away or choose another place")
    with TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=target.parent) as scratch:
        snapshot, clean = Path(scratch, "snapshot"), Path(scratch, "clean")
        take_snapshot = _copy_rows if source.is_shared else _copy_pages
        source.read_now(lambda live: take_snapshot(live, snapshot, progress))
        _write_scrubbed(snapshot, clean, progress)
        with clean.open("r+b") as written:
            _flush_to_disk(written.fileno())
        if may_replace:
            clean.replace(target)
        else:
            _link(clean, target)
    flush_folder(target.parent)


def _copy_pages(live: Connection, path: Path, progress: Progress) -> None:
    # A read pins the snapshot. Without one, each commit in the room would restart the copy.
    count_rows(live, room)
    driver = live.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    with closing(sqlite3.connect(path)) as copy:
        driver.backup(
            copy,
            pages=_PAGES_AT_ONCE,
            progress=lambda _status, left, total: progress("Copying", total - left, total),
        )
        # The copy inherits write-ahead logging, which would make it more than one file.
        copy.execute("PRAGMA journal_mode = DELETE")
        if damage := find_damage(copy):
            raise DamageError(f"the database is damaged: {damage}")


def _copy_rows(live: Connection, path: Path, progress: Progress) -> None:
    """Copy a PostgreSQL room into a SQLite file with the same revision of the schema."""

    def fill(copy: Connection) -> None:
        migrate(copy, revision_of(be_patient(live)) or "head")
        schema = MetaData()
        schema.reflect(copy, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            # A migration may have put rows of its own there.
            copy.execute(delete(table))
            step, count = f"Copying {table.name}", count_rows(live, table)
            rows = reporting(stream(live, select(table)), step, count, progress)
            while batch := [row._asdict() for row in islice(rows, ROWS_AT_ONCE)]:
                copy.execute(insert(table), batch)

    with closing(Database(path)) as database:
        database.write_now(fill)


def _write_scrubbed(snapshot: Path, path: Path, progress: Progress) -> None:
    progress("Taking out the secrets", 0, 2)
    with closing(Database(snapshot)) as database:
        database.write_now(scrub)
    progress("Taking out the secrets", 1, 2)
    path.touch(mode=0o600)
    # Only the rows are written, so no free page holds a deck or anything else that was deleted.
    with closing(sqlite3.connect(snapshot)) as scrubbed:
        scrubbed.execute("VACUUM INTO ?", (str(path.absolute()),))
    progress("Taking out the secrets", 2, 2)


def _link(partial: Path, target: Path) -> None:
    try:
        # Unlike a rename, a link fails if the name has been taken in the meantime.
        os.link(partial, target)
    except OSError:
        if os.path.lexists(target):
            raise
        # A memory stick's file system has no links.
        partial.rename(target)


def flush_folder(path: Path) -> None:
    """Waits until the names in the folder are on the disk."""
    if sys.platform != "win32":
        folder = os.open(path, os.O_RDONLY)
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
