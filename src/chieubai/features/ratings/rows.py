"""Reads and writes many rows of a database table as structs, in a few statements."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, Final, Generic, TypeAlias, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, Table, bindparam, select

from chieubai.store.bulk import Bulk

Key: TypeAlias = tuple[Any, ...]
"""The values of a row's primary key."""

StructT = TypeVar("StructT", bound=Struct)

# Both databases limit a statement's parameters.
_MOST_AT_ONCE: Final = 10_000


class Rows(Generic[StructT]):
    def __init__(
        self,
        table: Table,
        kind: type[StructT],
        *,
        derived: Sequence[str] = (),
        fixed: Sequence[str] = (),
    ) -> None:
        """`derived` and `fixed` columns are not read, and `fixed` ones are never updated."""
        keys = list(table.primary_key)
        read = [*keys, *(table.c[name] for name in kind.__struct_fields__)]
        updated = [*read, *(table.c[name] for name in derived)]
        self._kind, self._key_size, self._updated_size = kind, len(keys), len(updated)
        self._select = select(*read).where(keys[0].in_(bindparam("wanted", expanding=True)))
        self._insert = Bulk.inserting(table, *(column.name for column in updated), *fixed)
        self._update = Bulk.updating(table, *kind.__struct_fields__, *derived)

    def read(self, connection: Connection, wanted: Sequence[object]) -> dict[Key, StructT]:
        """The rows whose key begins with one of `wanted`."""
        found, size = {}, self._key_size
        for start in range(0, len(wanted), _MOST_AT_ONCE):
            part = {"wanted": wanted[start : start + _MOST_AT_ONCE]}
            for row in connection.execute(self._select, part).all():
                found[row[:size]] = self._kind(*row[size:])
        return found

    def write(
        self, connection: Connection, rows: Mapping[Any, Sequence[object]], stored: Container[Key]
    ) -> None:
        """By key, each row has its struct's fields, then the derived and the fixed columns."""
        new = [(*key, *row) for key, row in rows.items() if key not in stored]
        old = [(*key, *row)[: self._updated_size] for key, row in rows.items() if key in stored]
        self._insert.run(connection, new)
        self._update.run(connection, old)
