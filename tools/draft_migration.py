"""Print the operations that take the latest migration to `store/schema.py`."""

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from chieubai.store.migrate import migrate
from chieubai.store.schema import metadata

with create_engine("sqlite://").begin() as connection:
    migrate(connection)
    changes = produce_migrations(MigrationContext.configure(connection), metadata)
    print(render_python_code(changes.upgrade_ops))
