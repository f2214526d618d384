"""A damaged or lost database is noticed, and said to be so."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from chieubai.runtime.storage import StorageError
from chieubai.server.lost_room import mark_room, warn_if_lost
from chieubai.store.database import SQLITE_FILE, Database
from tests.support.operator import refusal, small_room
from tests.support.server import Server


def wipe_page_of(path, table):
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute(f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page[0] - 1) * size)
        file.write(bytes(size))


async def readiness(visitor):
    return await visitor.request("GET", "readyz")


async def test_a_damaged_page_that_no_query_reads_makes_the_room_not_ready(tmp_path, visit):
    wipe_page_of(small_room(tmp_path / "data") / SQLITE_FILE, "sheets")
    server = Server(tmp_path)
    try:
        visitor = await visit(server)
        while (answer := await readiness(visitor))[0] == 200:
            await asyncio.sleep(0.05)
        assert answer[0] == 503 and "damaged" in answer[1]["message"]
        assert await visitor.call("GET", "healthz")
    finally:
        server.kill()
    (entry,) = map(json.loads, server.log.read_text().splitlines())
    assert entry["level"] == "error" and "restore a backup" in entry["message"]
    assert "damaged" in refusal("audit", "--data", server.data)


@pytest.fixture
async def watched(either_database, tmp_path, monkeypatch):
    monkeypatch.setattr("chieubai.store.damage._REST_PER_SECOND_OF_CHECKING", 0)
    monkeypatch.setattr("chieubai.store.damage._PATIENCE_SECONDS", None)
    with closing(Database(either_database or small_room(tmp_path / "data") / SQLITE_FILE)) as room:
        watching = asyncio.create_task(room.damage.watch())
        await asyncio.sleep(0)
        await room.damage.look()
        assert room.damage.found is None
        yield room
        watching.cancel()


@pytest.mark.parametrize("either_database", [None])
@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (lambda path: wipe_page_of(path, "sheets"), ""),
        (lambda path: path.write_bytes(b""), "emptied"),
        (lambda path: path.unlink(), "gone"),
        (lambda path: (small_room(path.parent / "other") / path.name).replace(path), "replaced"),
    ],
)
async def test_harm_to_a_running_room_is_found(watched, tmp_path, harm, word):
    harm(tmp_path / "data" / SQLITE_FILE)
    await watched.damage.look()
    assert word in watched.damage.found


async def test_a_query_that_meets_damage_reports_it_and_another_failure_does_not(watched, tmp_path):
    with pytest.raises(StorageError):
        await watched.read(lambda db: db.exec_driver_sql("SELECT * FROM nowhere"))
    assert watched.damage.found is None
    query = "DO $$ BEGIN RAISE data_corrupted; END $$"
    if not watched.is_shared:
        wipe_page_of(tmp_path / "data" / SQLITE_FILE, "sheets")
        query = "SELECT * FROM sheets"
    with pytest.raises(StorageError):
        await watched.read(lambda db: db.exec_driver_sql(query))
    assert watched.damage.found


async def test_an_emptied_file_gives_a_warning_and_its_log_is_kept(start_server, visit):
    server = start_server(seed=1, is_first_start=True)
    await visit(server, "An")
    server.kill()
    last_commits = (server.data / f"{SQLITE_FILE}-wal").read_bytes()
    (server.data / SQLITE_FILE).write_bytes(b"")
    assert not server.log.read_text()
    server.start()
    (entry,) = map(json.loads, server.log.read_text().splitlines())
    assert entry["level"] == "warning" and "is empty, so this is a NEW room" in entry["message"]
    (kept,) = server.data.glob("*-wal.lost-*")
    assert kept.read_bytes() == last_commits and kept.name in entry["message"]

    server.kill()
    for path in server.data.glob(f"{SQLITE_FILE}*"):
        path.unlink()
    server.start()
    assert "is missing" in server.log.read_text()


def test_a_new_folder_and_a_whole_room_give_no_warning(tmp_path, caplog):
    warn_if_lost(tmp_path / SQLITE_FILE)
    mark_room(whole := small_room(tmp_path / "data") / SQLITE_FILE)
    warn_if_lost(whole)
    assert not caplog.records
