from contextlib import closing

import pytest

from chieubai.store.database import SQLITE_FILE, Database


@pytest.fixture
def room(either_database, tmp_path):
    with closing(Database(either_database or tmp_path / SQLITE_FILE)) as database:
        database.upgrade()
        yield database
