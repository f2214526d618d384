"""Copies a stopped SQLite room into an empty PostgreSQL database."""

from sqlalchemy import Connection, MetaData, Table, func, inspect, literal, select, table, true

from chieubai.runtime.storage import StorageError
from chieubai.store import leases
from chieubai.store.database import Database, be_patient
from chieubai.store.maintenance.shared import Progress, count_rows, reporting, stream
from chieubai.store.migrate import migrate, revision_of
from chieubai.store.schema import metadata


def transfer_room(source: Database, target: Database, progress: Progress) -> int:
    """One transaction makes the schema and fills it. Returns the number of rows."""
    return source.read_now(lambda old: target.write_now(lambda new: _transfer(old, new, progress)))


def _transfer(old: Connection, new: Connection, progress: Progress) -> int:
    # Migrating comes first because its lock holds off a starting node, and a second move.
    migrate(be_patient(new), revision_of(old) or "head")
    for name in sorted(set(inspect(new).get_table_names()) - {"alembic_version"}):
        if new.scalar(select(literal(1)).select_from(table(name)).limit(1)):
            raise StorageError(f"the target is not empty (table {name} has rows); create a new one")
    if revision_of(new) != revision_of(old):
        raise StorageError("the target has another version's tables; create a new one")
    there = inspect(old).get_table_names()
    rows = sum(
        _copy_table(old, new, each, progress)
        for each in metadata.sorted_tables
        if each.name in there
    )
    # An older room is migrated in its copy, so that the source stays as it was.
    migrate(new)
    leases.evict(new, true())
    # Without statistics the first minutes would be served by poor query plans.
    new.exec_driver_sql("ANALYZE")
    return rows


def _copy_table(old: Connection, new: Connection, each: Table, progress: Progress) -> int:
    # Only here, since `Database` has explained a missing driver by now.
    import psycopg
    from psycopg import sql

    count = count_rows(old, each)
    # An older room can have columns that a later migration drops.
    columns = Table(each.name, MetaData(), autoload_with=old, resolve_fks=False).c
    names = sql.SQL(", ").join(sql.Identifier(column.name) for column in columns)
    statement = sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(each.name), names)
    driver = new.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            rows = stream(old, select(*columns))
            for row in reporting(rows, f"Copying {each.name}", count, progress):
                copy.write_row(row)
    except psycopg.Error as error:
        # Later lines quote the row, which can hold cards.
        reason = str(error).partition("\n")[0]
        raise StorageError(f"table {each.name}: {reason}") from None
    if (arrived := count_rows(new, each)) != count:
        raise StorageError(f"table {each.name} has {count:,} rows, but {arrived:,} arrived")
    if (key := each.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(each.name, key.name)
        new.execute(select(func.setval(sequence, func.max(key))))
    return count
