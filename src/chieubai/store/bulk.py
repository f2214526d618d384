"""Many rows in one statement, sent as one JSON parameter.

A statement for each row would hand Python's lock back and forth with the busy event loop for
each, and on PostgreSQL would leave a frozen node in a pipeline that no time-out ends.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import msgspec
from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    Executable,
    Subquery,
    Table,
    Text,
    bindparam,
    cast,
    func,
    insert,
    literal_column,
    select,
)

_encode = msgspec.json.Encoder().encode


class Bulk:
    """`build` makes the statement from the rows, whose values follow `columns` in order."""

    def __init__(
        self, columns: Sequence[Column[Any]], build: Callable[[Subquery], Executable]
    ) -> None:
        self._statement_for = cache(lambda dialect: build(_rows(dialect, columns)))

    @classmethod
    def inserting(cls, table: Table, *names: str) -> "Bulk":
        columns = [table.c[name] for name in names]
        return cls(columns, lambda rows: insert(table).from_select(names, select(rows)))

    def run(self, connection: Connection, rows: Sequence[Sequence[object]]) -> int:
        """Returns how many rows an update or a delete changed."""
        if not rows:
            return 0
        statement = self._statement_for(connection.dialect.name)
        return connection.execute(statement, {"rows": _encode(rows).decode()}).rowcount


def _rows(dialect: str, columns: Sequence[Column[Any]]) -> Subquery:
    text = bindparam("rows", type_=Text)
    values: list[ColumnElement[Any]]
    if dialect == "sqlite":
        row = func.json_each(text).table_valued("value").c.value
        values = [func.json_extract(row, literal_column(f"'$[{n}]'")) for n in range(len(columns))]
    else:
        row = func.json_array_elements(cast(text, JSON)).table_valued("value").c.value
        values = [
            cast(row.op("->>")(literal_column(str(n))), column.type)
            for n, column in enumerate(columns)
        ]
    named = (value.label(column.name) for value, column in zip(values, columns, strict=True))
    return select(*named).subquery()
