"""Migrating a new database takes longer than most tests, so they get a copy of one."""

import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from chieubai.store.database import Database


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "empty")
        with closing(Database(file)) as database:
            database.upgrade()
        return file.read_bytes()


def copy_empty_room(file):
    file.parent.mkdir(mode=0o700, exist_ok=True)
    file.write_bytes(_migrated())
