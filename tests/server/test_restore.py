"""Restoring a room from its pages: a lost one, one on a new computer, and one that is running."""

import asyncio
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from chieubai.features.backups.files import MAX_UPLOAD_BYTES
from chieubai.store.database import SQLITE_FILE
from chieubai.store.maintenance.backup_folder import BackupFolder
from tests.store.test_damage import wipe_page_of
from tests.support.backups import download, reopened, restore, upload
from tests.support.client import play_game
from tests.support.operator import succeeds
from tests.support.owner import ask, become_owner, overview, owner_code, refusal_of

THROUGH_A_PROXY = {"X-Forwarded-For": "203.0.113.7"}


@pytest.fixture
async def evening(server, visit, pair):
    """An owner, and two guests who have played a game."""
    tabs = await pair(server, "xito")
    await play_game(*tabs)
    return await become_owner(server, visit), tabs[0].player


async def holdings_of(player):
    me = await player.me()
    return me | {"tables": [table["id"] for table in me["tables"]]}


async def stop(server):
    server.signal(signal.SIGTERM)
    await asyncio.to_thread(server.process.join)


def remove(file):
    file.unlink()


def wipe_first_pages(file):
    file.write_bytes(bytes(8192) + file.read_bytes()[8192:])


@pytest.mark.parametrize(("harm", "loss"), [(remove, "missing"), (wipe_first_pages, "damaged")])
async def test_a_lost_room_waits_for_its_host_who_restores_it(server, visit, evening, harm, loss):
    owner, guest = evening
    before, file = await holdings_of(guest), server.data / SQLITE_FILE
    await stop(server)
    (whole,) = (server.data / "backups").iterdir()
    wipe_page_of(shutil.copy(whole, whole.with_name("manual-2099-01-01-000000.sqlite3")), "sheets")
    harm(file)
    remains = [each.read_bytes() for each in server.data.glob(SQLITE_FILE)]
    server.start(upkeep_seconds=0.01)

    assert (await guest.request("GET", "api/room"))[1]["code"] == "being_repaired"
    for method, path in (("POST", "api/guests"), ("POST", "api/admin/claim"), ("GET", "readyz")):
        assert (await guest.request(method, path, {"name": "Lạ"}))[0] == 503
    for verb in ("host/choices", "host/restore", "host/new-room"):
        assert await refusal_of(guest, verb, code="guess", name=whole.name) == "not_found"

    host, code = await visit(server), owner_code(server)
    choices = await ask(host, "host/choices", code=code)
    (offered,) = choices["files"]
    assert (choices["loss"], offered["name"], offered["games"]) == (loss, whole.name, 1)
    assert (await restore(host, whole.name, code))["id"] == owner.id
    assert (await host.me())["role"] == "owner" and await holdings_of(guest) == before
    assert [each.read_bytes() for each in server.data.glob(f"set-aside-*/{SQLITE_FILE}")] == remains
    assert "games: 1," in succeeds("audit", "--data", server.data)


async def test_a_new_room_is_started_on_purpose_and_the_old_ones_backups_stay(server, visit):
    await become_owner(server, visit)
    await ask(await become_owner(server, visit), "backups")
    assert await refusal_of(await visit(server), "host/new-room", code=owner_code(server))
    server.kill()
    last_commits = (server.data / f"{SQLITE_FILE}-wal").read_bytes()
    (server.data / SQLITE_FILE).write_bytes(b"")
    server.start()

    host, code = await visit(server), owner_code(server)
    choices = await reopened(host, await ask(host, "host/new-room", code=code))
    assert (choices["loss"], choices["owners"]) == (None, [])
    assert (await ask(host, "claim", code=code, name="Mới"))["role"] == "owner"
    await stop(server)
    assert sorted(each.players for each in BackupFolder(server.data, None).listing()) == [1, 2]
    assert [each.read_bytes() for each in server.data.glob("set-aside-*/*-wal")] == [last_commits]


async def test_on_a_new_computer_the_owner_carries_on_as_themselves(start_server, visit, evening):
    owner, guest = evening
    content, new = await download(owner), start_server(is_first_start=True)
    host, code = await visit(new), owner_code(new)
    # As on a rented server, which the host reaches from afar.
    host.http.headers.update(THROUGH_A_PROXY)
    status, backup = await upload(host, content, code)
    assert (status, backup["players"], backup["games"]) == (200, 3, 1)
    assert await restore(host, backup["name"], code) == await owner.me()
    before, guest.server = await holdings_of(guest), new
    assert await holdings_of(guest) == before
    assert new.query("SELECT count(*) FROM players") == [(3,)]


async def test_a_running_room_is_kept_when_a_backup_takes_its_place(server, visit):
    owner = await become_owner(server, visit)
    (earlier,) = (await ask(owner, "backups"))["files"]
    late = await visit(server, "Đến sau")
    await restore(owner, earlier["name"])
    assert await late.me() is None
    assert "restore" in [entry["action"] for entry in await ask(owner, "log")]

    files = (await owner.call("GET", "api/admin/backups"))["files"]
    (replaced,) = (each for each in files if each["kind"] == "replaced")
    await restore(owner, replaced["name"])
    assert (await late.me())["name"] == "Đến sau"


async def test_the_groups_link_from_before_a_restore_still_lets_people_in(start_server, visit):
    server = start_server(invite_only=True)
    owner = await become_owner(server, visit)
    before = (await overview(owner))["group_link"]["token"]
    await restore(owner, (await ask(owner, "backups"))["files"][0]["name"])
    after = (await overview(owner))["group_link"]["token"]
    assert before != after
    for token in (before, after):
        await (await visit(server)).call("POST", "api/guests", {"name": "Em", "invitation": token})


async def test_an_owner_who_is_not_at_the_computer_restores_nothing(server, visit):
    """A file of their own making could sign them in as anybody."""
    owner, stranger = await become_owner(server, visit), await visit(server)
    content, code = await download(owner), owner_code(server)
    (backup,) = (await ask(owner, "backups"))["files"]
    for each in (owner, stranger):
        each.http.headers.update(THROUGH_A_PROXY)
    assert (await upload(owner, content))[0] == (await upload(stranger, content, code))[0] == 403
    assert await refusal_of(owner, "host/restore", name=backup["name"]) == "forbidden"
    assert await refusal_of(stranger, "host/carry-on", code=code, owner=owner.id) == "forbidden"
    assert (await ask(stranger, "host/choices", code=code))["owners"] == []


async def test_a_bad_file_is_refused_with_its_cause_and_loses_nothing(server, visit, tmp_path):
    owner = await become_owner(server, visit)
    content = await download(owner)

    def changed(statement, start=content):
        (file := tmp_path / "changed").write_bytes(start)
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            database.execute(statement)
        return file.read_bytes()

    other_program = changed("CREATE TABLE recipes (dish)", b"")
    hollow = changed("DROP TABLE tables")
    for bad in (b"", b"\xff\xd8 a photo" * 999, content[:-5000], other_program, hollow):
        assert (await upload(owner, bad))[1]["code"] == "bad_backup"
    newer = changed("UPDATE alembic_version SET version_num = '9999'")
    assert (await upload(owner, newer))[1]["code"] == "newer_backup"
    too_long = {"Content-Length": str(MAX_UPLOAD_BYTES + 1), "Connection": "close"}
    assert (await upload(owner, b"", headers=too_long))[0] == 413
    assert not list((server.data / "backups").iterdir())

    _, incomplete = await upload(owner, changed("DROP TABLE clubs"))
    assert await refusal_of(owner, "host/restore", name=incomplete["name"]) == "bad_backup"
    assert await refusal_of(owner, "host/restore", name=f"../{SQLITE_FILE}") == "not_found"
    assert (await owner.me())["role"] == "owner"
