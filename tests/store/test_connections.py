"""What the store asks of SQLite, PostgreSQL and what stands in front of it."""

import socket
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest

from chieubai.runtime.storage import StorageError
from chieubai.store.database import Database
from chieubai.store.players import room_id
from tests.support.client import play_game
from tests.support.operator import succeeds
from tests.support.services import PgBouncer, find_program


def show(database, setting):
    return database.write_now(lambda db: db.exec_driver_sql(setting).scalar())


def test_sqlite_flushes_the_drive_s_cache_on_macos(tmp_path):
    with closing(Database(tmp_path / "room")) as database:
        assert show(database, "PRAGMA fullfsync") == 1
        assert show(database, "PRAGMA checkpoint_fullfsync") == 1


def test_an_old_sqlite_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StorageError, match=r"needs SQLite 3\.35 or newer.* has 3\.34\.1"):
        Database(tmp_path / "room")
    assert not any(tmp_path.iterdir())


def test_a_vanished_host_is_probed_every_second(postgres):
    def probes(db):
        descriptor = db.connection.driver_connection.fileno()
        with socket.fromfd(descriptor, socket.AF_INET, socket.SOCK_STREAM) as own:
            options = (socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT)
            return [own.getsockopt(socket.IPPROTO_TCP, option) for option in options]

    with closing(Database(postgres.new_database())) as database:
        assert database.read_now(probes) == [1, 5]
        assert show(database, "SHOW tcp_keepalives_interval") == "1"


def test_a_node_starts_during_a_dump(postgres, start_server):
    with closing(Database(url := postgres.new_database())) as database:
        database.upgrade()
        name = database.write_now(room_id)
    with psycopg.connect(url) as filler:
        filler.execute("INSERT INTO room VALUES ('filler', repeat('x', 2000000))")
    command = [find_program("pg_dump", "postgresql"), url]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as dump:
        # It has its locks before it writes, and stops in mid-dump once the pipe is full.
        dump.stdout.read(1)
        server = start_server(database=url)
        assert dump.poll() is None
        dump.kill()
    assert server.query("SELECT value FROM room WHERE key = 'id'") == [(name,)]


async def test_a_room_runs_behind_a_transaction_pooler(postgres, start_server, pair):
    direct, pooler = postgres.new_database(), PgBouncer(postgres)
    try:
        url = direct.replace(f":{postgres.port}/", f":{pooler.port}/")
        server = start_server(database=url, seed=1)
        await play_game(*await pair(server))
        assert "games: 1," in succeeds("audit", "--database", url)
        with closing(Database(url)) as database:
            assert show(database, "SHOW lock_timeout") == "3s"
        # Nothing is left in the sessions that the pooler's other clients get.
        assert server.query("SHOW lock_timeout") == [("0",)]
        assert server.query("SELECT name FROM pg_prepared_statements") == []
        server.kill()
        server.postgres_url = direct
    finally:
        pooler.crash()
