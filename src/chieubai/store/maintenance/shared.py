"""What the operator's commands share: opening a room that already exists, and showing progress."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final, TypeAlias

from sqlalchemy import Column, ColumnElement, Connection, Executable, Table, func, inspect, select

from chieubai.runtime.storage import StorageError
from chieubai.store.database import Database
from chieubai.store.migrate import is_readable_as_it_is
from chieubai.store.schema import AnyRow

Progress: TypeAlias = Callable[[str, int, int], None]
"""Is told a step's name, how much of it is done, and how much there is."""

ROWS_AT_ONCE: Final = 1000


def unwatched(_step: str, _done: int, _total: int) -> None:
    """The `Progress` of work that nobody watches."""


@contextmanager
def open_room(place: Path | str, *, may_be_older: bool = False) -> Iterator[Database]:
    """Creates and migrates nothing. Raises `StorageError` unless there is a room to read."""

    def check(connection: Connection) -> None:
        if not inspect(connection).has_table("alembic_version"):
            raise StorageError("there is no Chiếu Bài room in it")
        if not (is_readable_as_it_is(connection) or may_be_older):
            raise StorageError("it is from an older Chiếu Bài; run `chieubai serve` on it once")

    if isinstance(place, Path) and not place.is_file():
        raise StorageError("there is no such database")
    with closing(Database(place)) as database:
        database.read_now(check)
        yield database


def stream(connection: Connection, query: Executable) -> Iterator[AnyRow]:
    """The rows, with only a few in memory at a time."""
    with connection.execute(query, execution_options={"yield_per": ROWS_AT_ONCE}) as rows:
        yield from rows


def reporting(
    rows: Iterator[AnyRow], step: str, total: int, progress: Progress
) -> Iterator[AnyRow]:
    for done, row in enumerate(rows):
        if done % ROWS_AT_ONCE == 0:
            progress(step, done, total)
        yield row
    progress(step, total, total)


def count_rows(connection: Connection, table: Table, *which: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(table).where(*which)).scalar_one()


def has_column(connection: Connection, column: Column[Any]) -> bool:
    """A room that is not upgraded yet may lack the column, or its whole table."""
    schema, table = inspect(connection), column.table.name
    return schema.has_table(table) and column.name in (c["name"] for c in schema.get_columns(table))
