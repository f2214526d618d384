"""Finds out that a database is damaged, before a player's request does."""

import asyncio
import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from chieubai.runtime.storage import StorageError

_SQLITE_DAMAGE: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE: Final = ("XX001", "XX002")
_SECONDS_BETWEEN_CHECKS: Final = 600
_REST_PER_SECOND_OF_CHECKING: Final = 200
_PATIENCE_SECONDS: Final = 1.0

logger = logging.getLogger(__name__)


class DamageError(StorageError):
    """The database's stored pages are not what was written."""


def is_damage(error: BaseException | None) -> bool:
    """Whether a driver's error says that stored pages are not what was written."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in _SQLITE_DAMAGE or getattr(error, "sqlstate", None) in _POSTGRES_DAMAGE


def find_damage(connection: sqlite3.Connection) -> str | None:
    """Read every page of the database, and describe the first damage, if there is any."""
    try:
        verdict: str = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return str(error)
        raise
    return None if verdict == "ok" else verdict.splitlines()[-1]


class DamageWatch:
    """`found` is the first damage seen. It stays, since only the operator can repair it."""

    def __init__(self, path: Path | None) -> None:
        """`path` is None for PostgreSQL, whose damage shows only in the errors of queries."""
        self.found: str | None = None
        self._path = path
        self._is_watching = False
        self._file: os.stat_result | None = None
        self._check: asyncio.Task[None] | None = None
        self._connection: sqlite3.Connection | None = None
        self._rests_until = 0.0

    def report(self, damage: str) -> None:
        # Before it watches, the error goes to a command, which tells it in its own words.
        if self.found is None and self._is_watching:
            self.found = damage
            logger.error("the database is damaged (%s); restore a backup", damage)

    async def watch(self) -> None:
        self._is_watching = True
        try:
            while True:
                await self.look()
                await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
        finally:
            # A large file takes minutes, which would hold up the server's exit.
            if self._connection:
                with suppress(sqlite3.ProgrammingError):
                    self._connection.interrupt()

    async def look(self) -> None:
        """Check the file unless that was done lately. A long check goes on after this returns."""
        if self._path is None or self.found:
            return
        if self._check is None or (self._check.done() and time.monotonic() >= self._rests_until):
            self._check = asyncio.create_task(asyncio.to_thread(self._check_file, self._path))
        await asyncio.wait([self._check], timeout=_PATIENCE_SECONDS)

    def _check_file(self, path: Path) -> None:
        started = time.monotonic()
        try:
            if damage := self._loss_of(path) or self._damage_in(path):
                self.report(damage)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_INTERRUPT:
                logger.warning("the database could not be checked for damage: %s", error)
        ended = time.monotonic()
        self._rests_until = ended + _REST_PER_SECOND_OF_CHECKING * (ended - started)

    def _loss_of(self, path: Path) -> str | None:
        """SQLite would go on writing to a file that no longer has a name."""
        try:
            file = path.stat()
        except FileNotFoundError:
            return "its file is gone"
        self._file = self._file or file
        if not os.path.samestat(file, self._file):
            return "its file has been replaced"
        return None if file.st_size else "its file has been emptied"

    def _damage_in(self, path: Path) -> str | None:
        # A connection in use would answer from its cache.
        with closing(sqlite3.connect(path)) as self._connection:
            return find_damage(self._connection)
