from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from chieubai.room.ledger import Posting, Transfer
from chieubai.store.database import Database
from chieubai.store.schema import metadata


def test_the_migrations_build_the_schema(tmp_path):
    with closing(Database(tmp_path / "room.sqlite3")) as database:
        changes = database.read_now(
            lambda db: compare_metadata(MigrationContext.configure(db), metadata)
        )
    assert changes == []


def test_commits_wait_for_the_disk(tmp_path):
    with closing(Database(tmp_path / "room.sqlite3")) as database:
        full = database.write_now(lambda db: db.exec_driver_sql("PRAGMA synchronous").scalar())
    assert full == 2


def test_a_transfer_that_does_not_balance_cannot_be_made():
    with pytest.raises(ValueError, match="zero"):
        Transfer("top_up", (Posting("grants", None, -5), Posting("wallet", 1, 6)))
