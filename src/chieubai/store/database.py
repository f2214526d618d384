"""Opens the database, and runs its transactions off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, IntegrityError

from chieubai.room.storage import StorageError
from chieubai.store.migrate import migrate

T = TypeVar("T")


class Database:
    def __init__(self, path: Path) -> None:
        """Create or upgrade the database. Raises `StorageError` if it cannot be used."""
        self._engine = _open_sqlite(path)
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(2, "database-reader")
        try:
            self.write_now(migrate)
        except StorageError:
            self.close()
            raise

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in one transaction, which is on the disk when this returns."""
        return await asyncio.get_running_loop().run_in_executor(self._writer, self.write_now, work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self.read_now, work)

    def write_now(self, work: Callable[[Connection], T]) -> T:
        return self._transact("BEGIN IMMEDIATE", work)

    def read_now(self, work: Callable[[Connection], T]) -> T:
        return self._transact("BEGIN", work)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    def _transact(self, begin: str, work: Callable[[Connection], T]) -> T:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                return work(connection)
        except IntegrityError:
            raise
        except DBAPIError as error:
            raise StorageError(str(error.orig)) from error


def _open_sqlite(path: Path) -> Engine:
    # The parameters hold cards and tokens, which must stay out of error messages.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # The driver would begin transactions late, and never for a savepoint or DDL.
        connection.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
