import tarfile
from contextlib import closing

import psycopg

from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.migrate import revision_of
from chieubai.store.schema import metadata
from tests.releases.kept import FOLDER
from tests.support.client import Player
from tests.support.daily import today_of
from tests.support.operator import finish_at, refusal, second_game_under_way, small_room, succeeds


def contents(server):
    return {name: sorted(server.query(f"SELECT * FROM {name}")) for name in metadata.tables}


async def test_a_game_in_progress_continues_on_postgresql(server, start_server, postgres):
    url = postgres.new_database()
    async with second_game_under_way(server) as tabs:
        an = tabs[0].player
        challenge = f"api/daily/samloc/{await today_of(an, 'samloc')}"
        begun = await an.call("POST", challenge, {})
        assert "another server" in refusal("move-to", url, "--data", server.data)
        server.kill()
        before = contents(server)
        succeeds("move-to", url, "--data", server.data)
        assert contents(server) == before
        with psycopg.connect(url) as moved:
            assert moved.execute("SELECT owner FROM heads").fetchall() == [(None,)]

        node = an.server = start_server(database=url)
        assert await an.call("POST", challenge, {}) == begun
        await finish_at(node, tabs, [tab.view for tab in tabs])
    newcomer = Player(node)
    made = await newcomer.call("POST", "api/guests", {"name": "Chi"})
    await newcomer.close()
    assert made["id"] == 3
    ledger = contents(node)["ledger"]
    assert ledger[: len(before["ledger"])] == before["ledger"] != ledger
    assert "games: 2," in succeeds("audit", "--database", url)
    assert "not empty" in refusal("move-to", url, "--data", server.data)


def test_a_released_room_is_audited_and_moved_without_being_served_first(tmp_path, postgres):
    with tarfile.open(FOLDER / "0.1.0" / "room.tar.xz") as archive:
        for entry in archive:
            (tmp_path / entry.name).write_bytes(archive.extractfile(entry).read())
    url, report = postgres.new_database(), succeeds("audit", "--data", tmp_path)
    succeeds("move-to", url, "--data", tmp_path)
    assert succeeds("audit", "--database", url) == report
    with psycopg.connect(url) as moved:
        query = "SELECT count(username), count(username_look) FROM players"
        accounts, migrated = moved.execute(query).fetchone()
        assert migrated == accounts > 0
    with closing(Database(tmp_path / SQLITE_FILE)) as source:
        assert source.read_now(revision_of) == "0002"


def test_a_move_that_fails_late_leaves_the_target_empty(tmp_path, postgres):
    url = postgres.new_database()
    folder = small_room(tmp_path / "room", "UPDATE sessions SET created_at = 'yesterday'")
    assert "table sessions" in refusal("move-to", url, "--data", folder)
    with psycopg.connect(url) as target:
        tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        assert target.execute(tables).fetchall() == []


def test_a_wrong_target_or_source_is_refused(tmp_path, postgres):
    url, folder = postgres.new_database(), small_room(tmp_path / "room")
    with psycopg.connect(url) as target:
        target.execute("CREATE TABLE recipes AS SELECT 'phở' AS dish")
    assert "table recipes has rows" in refusal("move-to", url, "--data", folder)
    assert "no such database" in refusal("move-to", url, "--data", tmp_path / "typo")
    missing = postgres.url("typo").replace("cards@", "cards:secret@")
    line = refusal("move-to", missing, "--data", folder)
    assert "does not exist" in line and "secret" not in line
