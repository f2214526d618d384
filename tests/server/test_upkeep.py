"""The backups that a room makes of itself, and the clearing of what is abandoned."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic import command

from chieubai.runtime.storage import StorageError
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


async def test_the_daily_backup_keeps_fourteen_and_its_download_restores(server, visit, tmp_path):
    owner, folder = await become_owner(server, visit), server.data / "backups"
    folder.mkdir()
    (folder / ".chieubai-partial-left").mkdir()
    others = ["daily-mine.sqlite3", "upgrade-2020-01-01-000000.sqlite3"]
    for name in (*others, *(f"daily-2020-01-{day:02}.sqlite3" for day in range(1, 21))):
        (folder / name).touch()
    await next_day(server, lambda: not (folder / "daily-2020-01-01.sqlite3").exists())
    files = (await owner.call("GET", "api/admin/backups"))["files"]
    (newest,) = (each for each in files if each["bytes"])
    kept = [f"daily-2020-01-{day:02}.sqlite3" for day in range(8, 21)]
    assert {file.name for file in folder.iterdir()} == {*kept, newest["name"], *others}

    async with owner.http.get(f"{server.url}api/admin/backups/{newest['name']}") as download:
        (tmp_path / "copy").write_bytes(await download.read())
    assert download.content_disposition.filename == f"chieubai-{newest['name']}"
    assert download.headers["Cache-Control"] == "no-store"
    succeeds("restore", tmp_path / "copy", "--data", tmp_path / "restored")
    assert "players: 1" in succeeds("audit", "--data", tmp_path / "restored")
    for name in ("..%2Fserver.json", others[0]):
        assert (await owner.request("GET", f"api/admin/backups/{name}"))[0] == 404

    # As the hosting guide restores it.
    server.kill()
    server.data.rename(tmp_path / "damaged")
    server.data.mkdir()
    shutil.copy(tmp_path / "copy", server.data / SQLITE_FILE)
    server.start()
    assert (await owner.me())["role"] == "owner"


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
    await ask(owner, "grant", target="Gifted", chips=1, key="a")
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
