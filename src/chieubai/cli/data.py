"""`chieubai audit`, `backup`, `restore` and `move-to`"""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from chieubai.cli.options import DatabaseUrl, DataFolder, data_folder, fail
from chieubai.cli.progress import showing_progress

if TYPE_CHECKING:
    from chieubai.store.database import Database
    from chieubai.store.maintenance.shared import Progress

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def audit(data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Replay every stored game against the ledger, and check every balance."""
    from chieubai.features.registry import AUDITS
    from chieubai.store.maintenance.audit import audit as audit_room

    with _reading(database or _room_file(data), "audit") as (room, progress):
        found = room.read_now(lambda connection: audit_room(connection, AUDITS, progress))
    for difference in found.named:
        print(difference)
    if unnamed := found.differences - len(found.named):
        print(f"… and {unnamed:,} more")
    print(
        f"Checked games: {found.games:,}, postings: {found.postings:,}, "
        f"players: {found.players:,}, open tables: {found.tables:,}."
    )
    if found.differences:
        fail(f"the audit failed; differences: {found.differences:,}")
    print("Everything adds up.")


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", show_default="the day's copy, in the data folder"),
    ] = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy a room, running or not, into a new file."""
    from chieubai.store.maintenance.backup import copy_room
    from chieubai.store.maintenance.backup_folder import BackupFolder

    with _reading(database or _room_file(data), "back up", may_be_older=True) as (room, progress):
        if file:
            with _trying_to(f"back up to {(file := file.expanduser())}"):
                copy_room(room, file, progress)
        else:
            data_folder(data).mkdir(mode=0o700, parents=True, exist_ok=True)
            folder = BackupFolder(data_folder(data), room)
            file = folder.path / folder.make("daily", progress).name
    print(f"Backed up to {file}. Games that are running are void in it.")


def restore(file: BackupFile, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Put a backup into a data folder or a PostgreSQL database that has no working room."""
    with _reading(file.expanduser(), "restore", may_be_older=True) as (source, progress):
        if database:
            _restore_to_postgres(source, database, progress)
        else:
            _restore_to_folder(source, data_folder(data), progress)
    where = "the database" if database else data_folder(data)
    print(f"Restored to {where}. Run `chieubai serve` there to open the room.")


def _restore_to_folder(source: "Database", folder: Path, progress: "Progress") -> None:
    from chieubai.server.startup import lock_folder
    from chieubai.store.maintenance.backup import PARTIAL_PREFIX, copy_room
    from chieubai.store.maintenance.room_files import find_loss, replace_room

    with lock_folder(folder):
        if not find_loss(folder):
            copy_room(source, _room_file(folder), progress)
            return
        with TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=folder) as scratch:
            copy_room(source, staged := Path(scratch, "room"), progress)
            if aside := replace_room(folder, staged):
                print(f"What was left of the old room is in {aside}.")


def _restore_to_postgres(source: "Database", url: str, progress: "Progress") -> None:
    from chieubai.store.database import Database
    from chieubai.store.maintenance.backup import copy_room
    from chieubai.store.maintenance.transfer import transfer_room

    with closing(Database(url)) as target, TemporaryDirectory() as scratch:
        # Copied once more, so that the room's next decks are not those in the file.
        copy_room(source, staged := Path(scratch, "room"), progress)
        with closing(Database(staged)) as scrubbed:
            transfer_room(scrubbed, target, progress)


def move_to(
    url: Annotated[
        str,
        typer.Argument(
            envvar="CHIEUBAI_DATABASE",
            metavar="URL",
            show_default=False,
            help="An empty database, as postgresql://user:password@host/name.",
        ),
    ],
    data: DataFolder = None,
) -> None:
    """Copy a stopped SQLite room into an empty PostgreSQL database."""
    from chieubai.server.startup import lock_folder
    from chieubai.store.database import Database
    from chieubai.store.maintenance.transfer import transfer_room

    place = _room_file(data)
    with (
        _reading(place, "move") as (source, progress),
        lock_folder(place.parent),
        _trying_to("move the room to PostgreSQL"),
        closing(Database(url)) as target,
    ):
        rows = transfer_room(source, target, progress)
    print(f"Moved {rows:,} rows. From now on, run `chieubai serve --database URL`.")
    print(f"{place} is as it was; games played there will not reach PostgreSQL.")


def _room_file(data: Path | None) -> Path:
    from chieubai.store.database import SQLITE_FILE

    return data_folder(data) / SQLITE_FILE


@contextmanager
def _reading(
    place: Path | str, verb: str, *, may_be_older: bool = False
) -> Iterator[tuple["Database", "Progress"]]:
    from chieubai.store.maintenance.shared import open_room

    with (
        _trying_to(f"{verb} {place if isinstance(place, Path) else 'the database'}"),
        open_room(place, may_be_older=may_be_older) as room,
        showing_progress() as progress,
    ):
        yield room, progress


@contextmanager
def _trying_to(action: str) -> Iterator[None]:
    """Ends the command with one line if the disk, the database or its address is at fault."""
    import sqlite3

    from sqlalchemy.exc import ArgumentError

    from chieubai.runtime.storage import StorageError
    from chieubai.server.startup import StartupError

    try:
        yield
    except (StorageError, StartupError, ArgumentError, sqlite3.Error, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        # A URL that was given in place of a path would be shown as one.
        fail(re.sub(r"(postgres\w*:/+).*@", r"\1…@", f"cannot {action}: {reason}"))
