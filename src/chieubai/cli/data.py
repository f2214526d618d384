"""`chieubai audit`, `backup`, `restore` and `move-to`"""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from chieubai.cli.options import DatabaseUrl, DataFolder, data_folder, fail
from chieubai.cli.progress import showing_progress

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def audit(data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Replay every stored game against the ledger, and check every balance."""
    from chieubai.store.maintenance.audit import audit as audit_room
    from chieubai.store.maintenance.shared import open_room

    place = database if database else _room_file(data)
    with (
        _trying_to(f"audit {'the database' if database else place}"),
        open_room(place) as room,
        showing_progress() as progress,
    ):
        found = room.read_now(lambda connection: audit_room(connection, progress))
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


def backup(file: BackupFile, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Copy a SQLite room, running or not, into a new file."""
    from chieubai.store.maintenance.backup import copy_room
    from chieubai.store.maintenance.shared import open_room

    if database:
        fail("a PostgreSQL room is backed up with `pg_dump --format=custom --file=FILE URL`")
    place, file = _room_file(data), file.expanduser()
    with (
        _trying_to(f"back up {place}"),
        open_room(place, may_be_older=True) as room,
        _trying_to(f"back up to {file}"),
        showing_progress() as progress,
    ):
        copy_room(room, file, progress)
    print(f"Backed up to {file}. It holds the cards of running games, so keep it private.")


def restore(file: BackupFile, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Put a backup into a data folder that has no room in it."""
    from chieubai.server.run import lock_folder
    from chieubai.store.maintenance.backup import copy_room
    from chieubai.store.maintenance.shared import open_room

    if database:
        fail("a PostgreSQL room is restored with `pg_restore --dbname=URL FILE`")
    place = _room_file(data)
    with (
        _trying_to(f"restore {file}"),
        open_room(file.expanduser(), may_be_older=True) as room,
        lock_folder(place.parent),
        showing_progress() as progress,
    ):
        copy_room(room, place, progress)
    print(f"Restored to {place.parent}. Its tables resume when you run `chieubai serve` there.")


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
    from chieubai.server.run import lock_folder
    from chieubai.store.database import Database
    from chieubai.store.maintenance.shared import open_room

    place = _room_file(data)
    with _trying_to(f"move {place}"), ExitStack() as held:
        source = held.enter_context(open_room(place))
        held.enter_context(lock_folder(place.parent))
        with (
            _trying_to("move the room to PostgreSQL"),
            closing(Database(url)) as target,
            showing_progress() as progress,
        ):
            # Only now, since `Database` explains a missing driver.
            from chieubai.store.maintenance.transfer import transfer_room

            rows = transfer_room(source, target, progress)
    print(f"Moved {rows:,} rows. From now on, run `chieubai serve --database URL`.")
    print(f"{place} is as it was; games played there will not reach PostgreSQL.")


def _room_file(data: Path | None) -> Path:
    from chieubai.store.database import SQLITE_FILE

    return data_folder(data) / SQLITE_FILE


@contextmanager
def _trying_to(action: str) -> Iterator[None]:
    """Ends the command with one line if the disk, the database or its address is at fault."""
    import sqlite3

    from sqlalchemy.exc import ArgumentError

    from chieubai.runtime.storage import StorageError
    from chieubai.server.run import StartupError

    try:
        yield
    except (StorageError, StartupError, ArgumentError, sqlite3.Error, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        # A URL that was given in place of a path would be shown as one.
        fail(re.sub(r"(postgres\w*:/+).*@", r"\1…@", f"cannot {action}: {reason}"))
