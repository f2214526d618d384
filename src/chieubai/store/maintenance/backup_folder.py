"""The backups that a room keeps of itself, in its data folder."""

import asyncio
import errno
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, Literal, TypeAlias, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, func, select

from chieubai.runtime.storage import StorageError
from chieubai.store.database import Database
from chieubai.store.maintenance.backup import PARTIAL_PREFIX, copy_room
from chieubai.store.maintenance.room_files import open_read_only
from chieubai.store.maintenance.shared import Progress, open_room, unwatched
from chieubai.store.schema import room

BackupKind: TypeAlias = Literal["daily", "upgrade", "manual", "replaced", "uploaded"]

KEPT: Final[dict[BackupKind, int]] = {
    "daily": 14,
    "upgrade": 3,
    "manual": 3,
    "replaced": 3,
    "uploaded": 3,
}
"""How many of each kind are kept, for each room that has been in the folder."""

_SPARE_BYTES: Final = 100 * 1024**2
_STALE_SECONDS: Final = 6 * 3600
_NAME: Final = re.compile(rf"({'|'.join(KEPT)})-\d{{4}}-\d\d-\d\d(-\d{{6}})?\.sqlite3")
_CONTENTS: Final = """
SELECT (SELECT value FROM room WHERE key = 'id'),
       (SELECT count(*) FROM players WHERE standing != 'deleted'),
       (SELECT count(*) FROM games)"""

T = TypeVar("T")


class DiskFullError(StorageError):
    """A copy would leave too little of the disk for the room itself."""


class Backup(Struct, frozen=True):
    """A copy in the folder. `room` is the id of the room that it is a copy of."""

    name: str
    kind: BackupKind
    at: float
    bytes: int
    room: str | None
    players: int
    games: int


class BackupFolder:
    """Its methods wait for the disk, and raise `StorageError`."""

    def __init__(self, data: Path, database: Database) -> None:
        self.path, self._database = data / "backups", database
        self.failure: str | None = None
        """Why the latest copy of the room was not made."""
        self._turn = asyncio.Lock()

    async def in_turn(self, work: Callable[[], T]) -> T:
        """Run work that copies, off the event loop and one piece at a time."""
        async with self._turn:
            return await asyncio.to_thread(work)

    def listing(self) -> list[Backup]:
        """Return the backups that can be read, the newest first."""
        found = filter(None, map(_describe, self.path.glob("*.sqlite3")))
        return sorted(found, key=lambda each: (each.at, each.name), reverse=True)

    def make(self, kind: BackupKind, progress: Progress = unwatched) -> Backup:
        """Copy the room. A daily copy takes the place of an earlier one of that day."""
        with self._noting_failure():
            return self._add(self._database, kind, progress)

    def take_in(self, file: Path) -> Backup:
        """Add a copy of the room in a file from elsewhere."""
        with _as_storage_error(), open_room(file, may_be_older=True) as source:
            return self._add(source, "uploaded", unwatched)

    def copy_out(self, name: str | None, target: Path) -> None:
        """Copy the room, or else the backup of that name, to a place in a `scratch` folder.

        A backup is copied afresh too, since an older version may have made it with its cards.
        """
        if name is None:
            with self._noting_failure():
                self._copy_out(self._database, target)
        else:
            with _as_storage_error(), open_room(self.path / name, may_be_older=True) as source:
                self._copy_out(source, target)

    def keep_days_copy(self) -> None:
        """Set the day's copy aside, so that the room which replaces this one cannot renew it."""
        with _as_storage_error():
            if (daily := self._path_for("daily")).exists():
                self._rotate(daily.replace(self._path_for("replaced")))

    def scratch(self) -> TemporaryDirectory[str]:
        """A private folder on the same disk."""
        with _as_storage_error():
            self.path.mkdir(mode=0o700, exist_ok=True)
            return TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=self.path)

    def check_space(self, size: int) -> None:
        """A backup that filled the disk would stop every table."""
        if shutil.disk_usage(self.path).free < size + _SPARE_BYTES:
            raise DiskFullError("the disk is nearly full")

    def _copy_out(self, source: Database, target: Path) -> None:
        self._prepare_for(source)
        copy_room(source, target, unwatched)

    def _add(self, source: Database, kind: BackupKind, progress: Progress) -> Backup:
        self._prepare_for(source)
        earlier = _describe(target := self._path_for(kind))
        if target.exists() and (earlier and earlier.room) != source.read_now(id_of_room):
            _move_out_of_the_way(target, kind)
        copy_room(source, target, progress, may_replace=True)
        self._rotate(target)
        made = _describe(target)
        assert made is not None
        return made

    def _prepare_for(self, source: Database) -> None:
        self.path.mkdir(mode=0o700, exist_ok=True)
        # A recent one may be in use, by a download or by another process.
        for partial in self.path.glob(f"{PARTIAL_PREFIX}*"):
            with suppress(FileNotFoundError):
                if partial.stat().st_mtime < time.time() - _STALE_SECONDS:
                    shutil.rmtree(partial)
        # The snapshot and the scrubbed copy are on the disk together for a moment.
        self.check_space(2 * source.read_now(_size_of_room))

    def _path_for(self, kind: BackupKind) -> Path:
        stamp = time.strftime("%Y-%m-%d" if kind == "daily" else "%Y-%m-%d-%H%M%S")
        return self.path / f"{kind}-{stamp}.sqlite3"

    def _rotate(self, newest: Path) -> None:
        """Only copies of the same room go. The newest stays even if the clock has been set back."""
        if new := _describe(newest):
            alike = [it for it in self.listing() if (it.kind, it.room) == (new.kind, new.room)]
            older = sorted({each.name for each in alike} - {new.name}, reverse=True)
            for name in older[KEPT[new.kind] - 1 :]:
                (self.path / name).unlink(missing_ok=True)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            with _as_storage_error():
                yield
        except StorageError as error:
            self.failure = str(error)
            raise
        self.failure = None


def _describe(file: Path) -> Backup | None:
    if named := _NAME.fullmatch(file.name):
        with suppress(OSError, sqlite3.Error):
            facts, kind = file.stat(), next(kind for kind in KEPT if kind == named[1])
            contents = _read_contents(file, facts.st_mtime_ns)
            return Backup(file.name, kind, facts.st_mtime, facts.st_size, *contents)
    return None


@lru_cache(maxsize=256)
def _read_contents(file: Path, _changed_at: int) -> tuple[str | None, int, int]:
    with closing(open_read_only(file)) as copy:
        room_id, players, games = copy.execute(_CONTENTS).fetchone()
    return room_id, players, games


def _move_out_of_the_way(file: Path, kind: BackupKind) -> None:
    """Another room's copy gets the first free name from the second in which it was made."""
    made_at = int(file.stat().st_mtime)
    while True:
        stamp = time.strftime("%Y-%m-%d-%H%M%S", time.localtime(made_at))
        if not (free := file.with_name(f"{kind}-{stamp}.sqlite3")).exists():
            file.rename(free)
            return
        made_at -= 1


def id_of_room(connection: Connection) -> str | None:
    found: str | None = connection.scalar(select(room.c.value).filter_by(key="id"))
    return found


def _size_of_room(connection: Connection) -> int:
    if connection.dialect.name == "postgresql":
        return int(connection.scalar(select(func.pg_database_size(func.current_database()))) or 0)
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(connection.exec_driver_sql(size).scalar_one())


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        kind = DiskFullError if error.errno == errno.ENOSPC else StorageError
        raise kind(error.strerror) from None
    except sqlite3.Error as error:
        raise StorageError(str(error)) from None
