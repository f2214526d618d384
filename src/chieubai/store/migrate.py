"""Brings a database up to this version's schema."""

from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from chieubai.runtime.storage import StorageError

_LOCK: Final = int.from_bytes(b"chieubai")


def migrate(connection: Connection) -> None:
    """The transaction also keeps nodes that start together from doing this at the same time."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    if not check_version(connection):
        command.upgrade(_config(connection), "head")


def check_version(connection: Connection) -> bool:
    """Whether the schema is the latest. Raises `StorageError` if it is newer than that."""
    scripts = ScriptDirectory.from_config(_config(connection))
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and all(current != each.revision for each in scripts.walk_revisions()):
        raise StorageError("it was written by a newer Chiếu Bài; upgrade this one to open it")
    return current == scripts.get_current_head()


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
