"""The backups that a room makes of itself, and the clearing of what is abandoned."""

import asyncio
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from alembic import command

from chieubai.runtime.storage import StorageError
from chieubai.server.stopping import StopRequests
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.maintenance.backup_folder import BackupFolder
from chieubai.store.migrate import _config
from tests.server.test_command import refusal
from tests.support.client import play_game
from tests.support.events import NEW_EVENT
from tests.support.operator import small_room, succeeds
from tests.support.owner import ask, become_owner, eventually, overview
from tests.support.server import Server

DAY = 86_400
CTRL_C_EVENT, CTRL_CLOSE_EVENT = 0, 2


def read(file, sql):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(sql).fetchall()


async def next_day(server, is_done, **options):
    server.kill()
    server.start(upkeep_seconds=0.01, **options)

    async def look():
        return is_done()

    await eventually(look)


def go_away(server, days):
    for table in ("players", "sessions"):
        server.query(f"UPDATE {table} SET seen_at = seen_at - {days * DAY}")


def players_in(folder):
    return {each.name: each.players for each in BackupFolder(folder.parent, None).listing()}


async def test_the_days_copy_is_renewed_while_things_change_and_only_then(start_server, visit):
    server = start_server(upkeep_seconds=0.005)
    folder = server.data / "backups"

    async def holds(count):
        return list(players_in(folder).values()) == [count]

    await visit(server, "An")
    await eventually(lambda: holds(1))
    visitor = await visit(server, "Bình")
    await eventually(lambda: holds(2))
    await asyncio.sleep(0.7)
    (copy,) = folder.glob("daily-*")
    made = copy.stat().st_mtime_ns
    await visitor.call("GET", "readyz")
    await asyncio.sleep(0.7)
    assert copy.stat().st_mtime_ns == made


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
async def test_a_stop_leaves_the_main_file_whole_and_a_copy(server, visit, number):
    await visit(server, "An")
    server.signal(number)
    # A terminal that closes signals once itself, and once through its shell.
    server.signal(number)
    await asyncio.to_thread(server.process.join)
    assert server.process.exitcode == 0
    assert [file.name for file in server.data.glob("*.sqlite3*")] == [SQLITE_FILE]
    assert read(server.data / SQLITE_FILE, "SELECT name FROM players") == [("An",)]
    assert list(players_in(server.data / "backups").values()) == [1]


def ignore_hangups():
    signal.signal(signal.SIGHUP, signal.SIG_IGN)


async def test_under_nohup_the_room_outlives_its_terminal(start_server, visit):
    server = start_server(prepare=ignore_hangups)
    server.signal(signal.SIGHUP)
    await asyncio.to_thread(server.process.join, 0.5)
    assert (await visit(server, "An")).id


async def test_windows_close_event_is_held_until_the_server_has_stopped():
    """Windows ends the process as soon as the handler returns."""
    stop, stopping = StopRequests(), asyncio.Event()
    stop.pass_on_to(stopping)
    assert not stop.on_console_event(CTRL_C_EVENT) and not stop.is_requested
    handler = asyncio.create_task(asyncio.to_thread(stop.on_console_event, CTRL_CLOSE_EVENT))
    await stopping.wait()
    assert not (await asyncio.wait([handler], timeout=0.1))[0]
    stop.has_stopped.set()
    assert await handler


def test_fourteen_days_are_kept_and_another_rooms_copies_are_never_rotated_out(tmp_path):
    ours, theirs = (
        small_room(tmp_path / name, f"INSERT INTO room VALUES ('id', '{name}')") / SQLITE_FILE
        for name in ("ours", "theirs")
    )
    (folder := ours.with_name("backups")).mkdir()
    (left_by_a_crash := folder / ".chieubai-partial-left").mkdir()
    os.utime(left_by_a_crash, (0, 0))
    today = f"daily-{date.today()}.sqlite3"
    foreign = [f"daily-2019-01-{day:02}.sqlite3" for day in range(1, 17)]
    own = [f"daily-2020-01-{day:02}.sqlite3" for day in range(1, 21)]
    for source, names in ((theirs, [*foreign, today]), (ours, [*own, "daily-mine.sqlite3"])):
        succeeds("backup", tmp_path / names[0], "--data", source.parent)
        for name in names:
            shutil.copy(tmp_path / names[0], folder / name)

    succeeds("backup", "--data", ours.parent)
    rooms = {each.name: each.room for each in BackupFolder(folder.parent, None).listing()}
    assert {name for name, room in rooms.items() if room == "ours"} == {*own[-13:], today}
    assert list(rooms.values()).count("theirs") == len(foreign) + 1
    assert {file.name for file in folder.iterdir()} == {*rooms, "daily-mine.sqlite3"}


async def test_a_failing_backup_is_shown_and_tried_again(server, visit):
    owner, in_the_way = await become_owner(server, visit), server.data / "backups"
    in_the_way.touch()
    await next_day(server, lambda: "daily backup" in server.log.read_text())
    assert (await overview(owner))["has_failed_backup"]
    assert (await owner.request("POST", "api/admin/backups"))[0] == 503
    in_the_way.unlink()

    async def is_mended():
        backups = await owner.call("GET", "api/admin/backups")
        return backups["files"] and not backups["failure"]

    await eventually(is_mended)


def test_a_backup_does_not_fill_the_disk(tmp_path, monkeypatch):
    data = small_room(tmp_path / "room")
    nearly_full = shutil.disk_usage(data)._replace(free=50_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    with closing(Database(data / SQLITE_FILE)) as database:
        folder = BackupFolder(data, database)
        with pytest.raises(StorageError, match="nearly full"):
            folder.make("daily")
    assert folder.listing() == []


def test_a_room_is_backed_up_before_it_is_migrated_and_not_migrated_without(tmp_path):
    (data := tmp_path / "data").mkdir()
    with closing(Database(data / SQLITE_FILE)) as database:
        database.write_now(lambda db: command.upgrade(_config(db), "0002"))
    (data / "backups").touch()
    assert "before upgrading" in refusal("--data", data, "--port", 0)
    assert read(data / SQLITE_FILE, "SELECT * FROM alembic_version") == [("0002",)]

    (data / "backups").unlink()
    for _ in range(2):
        Server(tmp_path).kill()
    (backup,) = (data / "backups").iterdir()
    assert backup.name.startswith("upgrade-")
    assert read(backup, "SELECT * FROM alembic_version") == [("0002",)]


def test_a_postgresql_room_is_copied_before_it_is_migrated(tmp_path, postgres):
    url = postgres.new_database()
    player = "INSERT INTO players (name, chips, created_at, standing) VALUES ('An', 0, 1, 'active')"
    with closing(Database(url)) as database:
        database.write_now(lambda db: command.upgrade(_config(db), "0002"))
        database.write_now(lambda db: db.exec_driver_sql(player))
    Server(tmp_path, database=url).kill()
    (backup,) = (tmp_path / "data" / "backups").iterdir()
    assert read(backup, "SELECT version_num, name FROM alembic_version, players") == [
        ("0002", "An")
    ]


def test_no_new_room_starts_in_a_postgresql_database_that_has_been_emptied(tmp_path, postgres):
    server = Server(tmp_path, database=postgres.new_database())
    server.kill()
    server.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    line = refusal("--data", server.data, "--port", 0, "--database", server.postgres_url)
    (marker,) = server.data.glob("chieubai.room-*")
    assert "chieubai restore" in line and str(marker) in line
    marker.unlink()
    server.start()
    server.kill()


async def test_only_guests_who_left_nothing_are_cleared(either_server, visit, pair):
    server = either_server
    an, binh = await pair(server, "xito")
    await play_game(an, binh)
    await an.do("leave")
    owner = await become_owner(server, visit)
    ties = {
        "api/tables": {"game": "xito"},
        "api/me/account": {"username": "chi", "password": "first password"},
        "api/me/bots": {"name": "Máy"},
        "api/clubs": {"name": "Hội"},
        "api/events": NEW_EVENT,
        "api/rule-sets": {"game": "xito", "name": "Luật", "stake": 10, "rules": {}},
    }
    for path, body in ties.items():
        await (await visit(server, "Stays")).call("POST", path, body)
    _, _, back, gone = [await visit(server, name) for name in ("Gifted", "Banned", "Back", "Gone")]
    await ask(owner, "grant", target="Gifted", chips=1)
    await ask(owner, "ban", target="Banned")
    go_away(server, 2)
    await back.me()
    go_away(server, 29)
    ledger = server.query("SELECT * FROM ledger WHERE player = ?", gone.id)

    cleared = "SELECT detail FROM admin_log WHERE action = 'clear_guests'"
    await next_day(server, lambda: server.query(cleared))
    assert server.query("SELECT id, name FROM players WHERE standing = 'deleted'") == [
        (gone.id, "")
    ]
    assert server.query("SELECT * FROM ledger WHERE player = ?", gone.id) == ledger
    assert await gone.me() is None and await an.player.me()


async def test_a_session_lasts_from_one_tet_to_the_next_and_a_bots_token_for_good(server, visit):
    an, binh, keeper = [await visit(server, name) for name in ("An", "Bình", "Ghi điểm")]
    token = (await an.call("POST", "api/me/bots", {"name": "Máy"}))["token"]
    go_away(server, 20)
    await binh.me()
    await keeper.me()
    go_away(server, 385)
    sessions = "SELECT * FROM sessions WHERE player = ?"
    await next_day(server, lambda: not server.query(sessions, an.id), invite_only=True)
    assert await an.me() is None and await binh.me() and await keeper.me()
    assert server.query("SELECT name, chips FROM players WHERE id = ?", an.id) == [("An", 10_000)]
    as_bot = {"Authorization": f"Bearer {token}"}
    assert (await an.request("GET", "api/session", headers=as_bot))[1]["me"]["name"] == "Máy"
