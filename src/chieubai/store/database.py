"""Opens SQLite or PostgreSQL, and runs transactions off the event loop."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.pool import ConnectionPoolEntry

from chieubai.fair_queue import Caller, FairThreads
from chieubai.runtime.storage import StorageError
from chieubai.store.announcing import without_messages
from chieubai.store.damage import DamageError, DamageWatch, is_damage
from chieubai.store.migrate import migrate, pending_migrations, revision_of, take_turn

SQLITE_FILE: Final = "chieubai.sqlite3"
LOG_SUFFIXES: Final = ("-wal", "-shm", "-journal")
"""They end the names of the files that SQLite keeps beside a database."""

# The first with RETURNING.
_OLDEST_SQLITE: Final = (3, 35)

# A frozen node's open transaction is ended, and its locks freed, well before its lease runs out.
_POSTGRES_SETTINGS: Final = (
    "SET idle_in_transaction_session_timeout = '4s'; SET lock_timeout = '3s'; "
    "SET statement_timeout = '30s'; SET synchronous_commit = on; SET jit = off"
)
_POOLED_SETTINGS: Final = _POSTGRES_SETTINGS.replace("SET", "SET LOCAL")
# A migration has no time limits, so only these free its locks if its host vanishes.
_POSTGRES_KEEPALIVES: Final = "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1"
_POSTGRES_PATIENCE: Final = (
    "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL lock_timeout = 0; "
    "SET LOCAL statement_timeout = 0"
)
_DEADLOCK: Final = "40P01"
_NO_DRIVER: Final = (
    "this copy of Chiếu Bài has no PostgreSQL driver; use the wheel in place of the download, "
    "and on Windows on ARM install libpq too"
)

T = TypeVar("T")


class Database:
    """`name` is random, and is this process's name as a node of the room."""

    def __init__(self, place: Path | str, unix_time: Callable[[], float] = time.time) -> None:
        """Open a SQLite file or a PostgreSQL URL. Raises `StorageError` if it cannot be used."""
        self.name = f"chieubai-{secrets.token_hex(6)}"
        self.is_shared = isinstance(place, str)
        if isinstance(place, str):
            self._engine = _open_postgres(place, self.name)
        else:
            self._engine = _open_sqlite(place, unix_time)
        self.changes = 0
        """How many writes this process has made, apart from the urgent ones for its lease."""
        self.on_change: Callable[[set[str]], None] = lambda _topics: None
        """Is called on the event loop, with the topics that a write has announced."""
        self.damage = DamageWatch(None if isinstance(place, str) else place)
        self._writers = FairThreads(4 if self.is_shared else 1, "database-writer")
        self._readers = FairThreads(2, "database-reader")
        self._page_readers = FairThreads(2, "database-page-reader")
        self._urgent = FairThreads(1, "database-lease") if self.is_shared else self._writers

    def upgrade(self, back_up: Callable[[], object] = lambda: None) -> None:
        """Create the schema, or `back_up` and migrate it. A newer one is refused untouched."""

        def in_turn(connection: Connection) -> None:
            take_turn(be_patient(connection))
            if revision_of(connection) and pending_migrations(connection):
                back_up()
            migrate(connection)

        self.read_now(pending_migrations)
        if not self.is_shared:
            self._run(None, lambda db: db.exec_driver_sql("PRAGMA journal_mode = WAL"))
        self.write_now(in_turn)

    async def write(
        self,
        work: Callable[[Connection], T],
        *,
        is_urgent: bool = False,
        caller: Caller | None = None,
    ) -> T:
        """Run `work` in one transaction, which is on the disk when this returns."""
        threads = self._urgent if is_urgent else self._writers
        try:
            return await threads.run(caller, self._write_aloud, work, asyncio.get_running_loop())
        finally:
            self.changes += not is_urgent

    async def read(self, work: Callable[[Connection], T], *, caller: Caller | None = None) -> T:
        """Run `work` on one consistent snapshot. Tables and sign-ins never wait behind pages."""
        threads = self._page_readers if caller and not caller.is_essential else self._readers
        return await threads.run(caller, self.read_now, work)

    def write_now(self, work: Callable[[Connection], T]) -> T:
        return self._run(None if self.is_shared else "BEGIN IMMEDIATE", work)

    def _write_aloud(self, work: Callable[[Connection], T], loop: asyncio.AbstractEventLoop) -> T:
        """The thread itself tells the loop, since whoever waits for the write may be cancelled."""
        changed: set[str] = set()

        def noting_changes(connection: Connection) -> T:
            nonlocal changed
            result, changed = work(connection), connection.info["changed"]
            return result

        try:
            return self.write_now(noting_changes)
        except Exception:
            # The commit may have happened or not, so its followers must read for themselves.
            changed = without_messages(changed)
            raise
        finally:
            if changed:
                loop.call_soon_threadsafe(self.on_change, changed)

    def read_now(self, work: Callable[[Connection], T]) -> T:
        snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
        return self._run(snapshot if self.is_shared else "BEGIN", work)

    def checkpoint(self) -> None:
        """Move SQLite's latest commits from its log into its main file."""
        self._run(None, lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())

    def close(self) -> None:
        for threads in (self._writers, self._readers, self._page_readers, self._urgent):
            threads.shutdown()
        self._engine.dispose()

    def _run(self, begin: str | None, work: Callable[[Connection], T], tries: int = 3) -> T:
        try:
            with self._engine.begin() as connection:
                if self.is_shared and connection.info["is_pooled"]:
                    connection.exec_driver_sql(_POOLED_SETTINGS)
                connection.info["changed"] = set()
                if begin:
                    connection.exec_driver_sql(begin)
                return work(connection)
        except IntegrityError:
            raise
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _DEADLOCK and tries > 1:
                return self._run(begin, work, tries - 1)
            # Later lines can quote a statement's data, cards included.
            reason = str(error.orig).partition("\n")[0]
            if is_damage(error.orig):
                self.damage.report(reason)
                raise DamageError(reason) from None
            raise StorageError(reason) from None
        except PoolTimeoutError:
            raise StorageError("no connection is free") from None


def be_patient(connection: Connection) -> Connection:
    """Lift the time limits for this transaction, which is a migration or an operator's command."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(_POSTGRES_PATIENCE)
    return connection


def _open_sqlite(path: Path, unix_time: Callable[[], float]) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageError(
            f"it needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or newer, and this Python has "
            f"{sqlite3.sqlite_version}; install a newer Python, or use PostgreSQL"
        )
    # The parameters hold cards and tokens, which must stay out of error messages.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # The driver would begin transactions late, and never for a savepoint or DDL.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.create_function("unix_time", 0, unix_time)

    return engine


def _open_postgres(address: str, name: str) -> Engine:
    # The rest of such a password would be taken for the host, which error messages name.
    if address.count("@") > 1:
        raise StorageError("write each @ in the user name or password as %40")
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StorageError("its address must look like postgresql://user:password@host/name")
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise StorageError(_NO_DRIVER) from None
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_size=9,
        connect_args={
            "application_name": name,
            "client_encoding": "utf8",
            "connect_timeout": 4,
            "keepalives_idle": 5,
            "keepalives_interval": 1,
            "keepalives_count": 5,
            "tcp_user_timeout": 10_000,
        },
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: ConnectionPoolEntry) -> None:
        # A pooler such as PgBouncer greets its clients with a process id of its own making.
        (pid,) = connection.execute("SELECT pg_backend_pid()").fetchone()
        record.info["is_pooled"] = pid != connection.info.backend_pid
        if record.info["is_pooled"]:
            # Each transaction may get another session, so nothing can be left in one.
            connection.prepare_threshold = None
        else:
            connection.execute(f"{_POSTGRES_SETTINGS}; {_POSTGRES_KEEPALIVES}")
        connection.commit()

    return engine
