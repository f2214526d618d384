"""The work that every server would repeat, done once in the process that they are forked from."""

import gc
import tempfile
from contextlib import closing
from pathlib import Path

import pytest  # noqa: F401 - A fork imports the main script again, and that is pytest's.
import uvloop  # noqa: F401

import tests.support.server  # noqa: F401
from chieubai.config import Config
from chieubai.features.ratings.rebuilding import bring_up_to_date
from chieubai.server.app import make_app
from chieubai.store.database import Database

# This fills the caches of migrations, patterns and SQL, and leaves no thread running.
with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "room"))) as database:
    database.upgrade()
    bring_up_to_date(database)
    Path(folder, "index.html").touch()
    make_app(Config(data=Path(folder), client=Path(folder)), database)
gc.collect()
gc.freeze()
