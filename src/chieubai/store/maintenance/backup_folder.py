"""The backups that a SQLite room makes of itself, in its data folder."""

import re
import shutil
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from chieubai.runtime.storage import StorageError
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.maintenance.backup import PARTIAL_PREFIX, copy_room

BackupKind: TypeAlias = Literal["daily", "upgrade", "manual"]

KEPT: Final[dict[BackupKind, int]] = {"daily": 14, "upgrade": 3, "manual": 3}
_SPARE_BYTES: Final = 100 * 1024**2
_NAME: Final = re.compile(r"[a-z]+-\d{4}-\d\d-\d\d(-\d{6})?\.sqlite3")


class Backup(Struct, frozen=True):
    name: str
    kind: BackupKind
    at: int
    bytes: int


class BackupFolder:
    def __init__(self, data: Path, database: Database) -> None:
        self.path, self._live, self._database = data / "backups", data / SQLITE_FILE, database
        self.failure: str | None = None
        """Why the latest backup was not made."""
        self._copying, self._is_abandoned = threading.Lock(), False

    def listing(self) -> list[Backup]:
        """Newest first."""
        found = []
        for kind in KEPT:
            for file in self._files(kind):
                with suppress(FileNotFoundError):
                    facts = file.stat()
                    found.append(Backup(file.name, kind, int(facts.st_mtime), facts.st_size))
        return sorted(found, key=lambda each: (each.at, each.name), reverse=True)

    def make(self, kind: BackupKind) -> str:
        """Returns its name. A day has one daily backup. Raises `StorageError`."""
        stamp = time.strftime("%Y-%m-%d" if kind == "daily" else "%Y-%m-%d-%H%M%S")
        target = self.path / f"{kind}-{stamp}.sqlite3"
        with self._copying:
            try:
                if not target.exists():
                    self._copy_to(target)
                    self.failure = None
                    # The new one stays even if the clock has been set back.
                    older = [file for file in self._files(kind) if file != target]
                    for file in older[KEPT[kind] - 1 :]:
                        file.unlink()
            except (StorageError, sqlite3.Error, OSError) as error:
                self.failure = str(getattr(error, "strerror", None) or error)
                raise StorageError(self.failure) from None
        return target.name

    def abandon(self) -> None:
        """Ends a copy that is under way, so that the server can stop."""
        self._is_abandoned = True

    def _files(self, kind: BackupKind) -> list[Path]:
        ours = (file for file in self.path.glob(f"{kind}-*") if _NAME.fullmatch(file.name))
        return sorted(ours, reverse=True)

    def _copy_to(self, target: Path) -> None:
        self.path.mkdir(mode=0o700, exist_ok=True)
        for left_by_a_crash in self.path.glob(f"{PARTIAL_PREFIX}*"):
            shutil.rmtree(left_by_a_crash)
        # A backup that filled the disk would stop every table.
        if shutil.disk_usage(self.path).free < self._live.stat().st_size + _SPARE_BYTES:
            raise StorageError("the disk is nearly full")
        copy_room(self._database, target, self._check_wanted)

    def _check_wanted(self, _step: str, _done: int, _total: int) -> None:
        if self._is_abandoned:
            raise StorageError("the server is stopping")
