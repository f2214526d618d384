"""Many rows in one statement.

A statement for each row would hand Python's lock back and forth with the busy event loop for
each, and on PostgreSQL would leave a frozen node in a pipeline that no time-out ends.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import Any, Final

import msgspec
from sqlalchemy import (
    JSON,
    Column,
    Connection,
    Insert,
    Subquery,
    Table,
    Text,
    Update,
    bindparam,
    cast,
    func,
    insert,
    literal_column,
    select,
    text,
    update,
)
from sqlalchemy.dialects import sqlite

# SQLite takes 32,766 parameters at most, and keeps a prepared statement for each size.
_MOST_ROWS_ON_SQLITE: Final = 256

_encode = msgspec.json.Encoder().encode


class Bulk:
    """`build` makes the statement from the rows, whose values follow `columns` in order."""

    def __init__(
        self, columns: Sequence[Column[Any]], build: Callable[[Subquery], Insert | Update]
    ) -> None:
        self._columns, self._build = columns, build
        self._for_sqlite = cache(self._compile_for_sqlite)

    @classmethod
    def inserting(cls, table: Table, *names: str) -> "Bulk":
        columns = [table.c[name] for name in names]
        return cls(columns, lambda rows: insert(table).from_select(names, select(rows)))

    @classmethod
    def updating(cls, table: Table, *names: str, added: Sequence[str] = ()) -> "Bulk":
        """A row has its primary key, the columns to set, and what is `added` to others."""

        def build(new: Subquery) -> Update:
            values = {name: new.c[name] for name in names}
            sums = {name: table.c[name] + new.c[name] for name in added}
            is_its_row = (column == new.c[column.name] for column in table.primary_key)
            return update(table).where(*is_its_row).values(values | sums)

        return cls([*table.primary_key, *(table.c[name] for name in (*names, *added))], build)

    def run(self, connection: Connection, rows: Sequence[Sequence[object]]) -> int:
        """Returns how many rows an update changed."""
        if rows and connection.dialect.name == "postgresql":
            parameters = {"rows": _encode(rows).decode()}
            return connection.execute(self._for_postgres, parameters).rowcount
        changed = 0
        for start in range(0, len(rows), _MOST_ROWS_ON_SQLITE):
            part = rows[start : start + _MOST_ROWS_ON_SQLITE]
            size = 1 << (len(part) - 1).bit_length()
            padding = [0] * ((size - len(part)) * len(self._columns))
            values = (*chain.from_iterable(part), *padding, len(part))
            changed += connection.exec_driver_sql(self._for_sqlite(size), values).rowcount
        return changed

    @cached_property
    def _for_postgres(self) -> Insert | Update:
        """The rows are one JSON parameter."""
        rows = cast(bindparam("rows", type_=Text), JSON)
        row = func.json_array_elements(rows).table_valued("value").c.value
        values = (
            cast(row.op("->>")(literal_column(str(n))), column.type).label(column.name)
            for n, column in enumerate(self._columns)
        )
        return self._build(select(*values).subquery())

    def _compile_for_sqlite(self, size: int) -> str:
        """Each value is a parameter, which SQLite reads in half the time of JSON.

        The last parameter says how many of the `size` rows are real.
        """
        row = f"({', '.join('?' * len(self._columns))})"
        source = text(f"(SELECT * FROM (VALUES {', '.join([row] * size)}) LIMIT ?)")
        values = (
            literal_column(f"column{n}", column.type).label(column.name)
            for n, column in enumerate(self._columns, start=1)
        )
        statement = self._build(select(*values).select_from(source).subquery())
        options = {"literal_binds": True}
        return str(statement.compile(dialect=sqlite.dialect(), compile_kwargs=options))
