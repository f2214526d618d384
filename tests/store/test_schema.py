from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from chieubai.runtime.storage import StorageError
from chieubai.store.database import Database
from chieubai.store.players import room_id
from chieubai.store.schema import metadata
from chieubai.table.transfers import Posting, Transfer


@pytest.fixture
def database(either_database, tmp_path):
    with closing(Database(either_database or tmp_path / "room.sqlite3")) as opened:
        opened.upgrade()
        yield opened


def test_the_migrations_build_the_schema(database):
    def differences(db):
        return compare_metadata(MigrationContext.configure(db), metadata)

    assert database.read_now(differences) == []


def test_commits_wait_for_the_disk(database):
    ask, full = (
        ("SHOW synchronous_commit", "on") if database.is_shared else ("PRAGMA synchronous", 2)
    )
    assert database.write_now(lambda db: db.exec_driver_sql(ask).scalar()) == full


def test_a_newer_schema_is_refused(database):
    newer = "UPDATE alembic_version SET version_num = '9999'"
    database.write_now(lambda db: db.exec_driver_sql(newer))
    with pytest.raises(StorageError, match="newer"):
        database.upgrade()


def test_nodes_that_start_together_migrate_once_and_agree_on_the_room(postgres):
    url = postgres.new_database()

    def start(_):
        with closing(Database(url)) as database:
            database.upgrade()
            return database.write_now(room_id)

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(start, range(4)))) == 1


def test_a_transfer_that_does_not_balance_cannot_be_made():
    with pytest.raises(ValueError, match="zero"):
        Transfer("top_up", (Posting("grants", None, -5), Posting("wallet", 1, 6)))
