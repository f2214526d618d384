from contextlib import closing
from random import Random

import pytest
from sqlalchemy import text

from chieubai.features.registry import AUDITS
from chieubai.store import migrate
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.maintenance.audit import MAX_NAMED, audit
from chieubai.store.players import create_guest
from tests.support.operator import command, refusal, small_room, succeeds
from tests.support.services import free_port
from tests.support.virtual import Evening, in_virtual_time, start_game, wait_for

COLUMNS = "at, reason, account, player, table_id, game_id, chips"
REPOST = f"INSERT INTO ledger ({COLUMNS}) SELECT {COLUMNS} FROM ledger"
DAMAGE = [
    (f"{REPOST} WHERE reason = 'game'", "paid twice"),
    ("DELETE FROM ledger WHERE reason = 'game'", "never paid"),
    ("DELETE FROM games", "which is not stored"),
    ("UPDATE ledger SET game_id = NULL", "for game None"),
    ("UPDATE ledger SET account = 'grants' WHERE account = 'bots'", "postings differ"),
    ("UPDATE ledger SET account = 'bots' WHERE account = 'fees'", "fees - "),
    ("UPDATE ledger SET player = 3 - player WHERE reason = 'game'", "postings differ"),
    ("UPDATE ledger SET chips = chips + 7 WHERE id = 1", "sums to 7,"),
    ("UPDATE players SET chips = chips + 1 WHERE id = 2", "player 2: the wallet holds"),
    ("UPDATE seats SET chips = chips + 1 WHERE player = 1", "player 1: the seat at table"),
    ("DELETE FROM seats WHERE player = 1", "but no seat in the balances"),
    ("""UPDATE tables SET state = replace(state, '"chips":', '"chips":1')""", "in its snapshot"),
    ("UPDATE tables SET state = '{'", "it cannot be read (DecodeError"),
    ("UPDATE tables SET summary = '[]'", "its listing cannot be read"),
    ("UPDATE heads SET moves = '0 play 2s 3s'", "it cannot be read (IllegalMoveError"),
    ("DELETE FROM heads", "its row of moves is missing"),
    ("DELETE FROM tables", "which is not open"),
    ("""UPDATE games SET record = replace(record, '"stake":10', '"stake":5')""", "postings differ"),
    ("""UPDATE games SET record = replace(record, 'pass', 'fold')""", "cannot be replayed: move"),
    ("""UPDATE games SET record = replace(record, '"moves"', '"lost"')""", "stop before the end"),
    ("UPDATE games SET record = 'null'", "cannot be replayed"),
    ("UPDATE games SET players = '[]'", "0 players for 3 hands"),
    ("""UPDATE games SET shuffle = replace(shuffle, '"seed":"0', '"seed":"f')""", "deck and seeds"),
    ("UPDATE games SET shuffle = replace(shuffle, 'As', 'Ks')", "deck and seeds"),
    ("""UPDATE games SET shuffle = replace(shuffle, '"hash":"', '"hash":"0')""", "closed list"),
    ("UPDATE games SET winner = 5", "winner is stored as 5"),
    ("UPDATE games SET game = 'xito'", "game is stored as xito"),
    ("UPDATE games SET is_rated = NOT is_rated", "is_rated is stored as True"),
    ("UPDATE results SET net = net + 3", "by net +3"),
    ("UPDATE results SET wins = wins + 1", "by wins +1"),
    ("UPDATE results SET rated_games = 2", "by rated_games +2"),
    ("DELETE FROM results WHERE player = 2", "player 2: the samloc results differ"),
]


class CarelessBotPool:
    async def move(self, game, level, view, seed):
        return Random(seed).choice([move for move in view.moves if move.verb != "declare"])


@pytest.fixture
def played(tmp_path, monkeypatch, either_database):
    """A room where two people and a bot have played one game for a fee, and are still seated."""

    @in_virtual_time
    async def play():
        evening = Evening(tmp_path, monkeypatch, either_database)
        evening.bot_pool = CarelessBotPool()
        an, binh = await evening.table(bots=1, rules={"fee_percent": 10})
        await start_game(an, binh)
        await wait_for(lambda: an.view["result"])
        await evening.node.stop()
        evening.database.close()

    play()
    with closing(Database(either_database or tmp_path / SQLITE_FILE)) as database:
        yield database


def differences(db, progress=lambda *_: None):
    return audit(db, AUDITS, progress).named


def test_each_kind_of_damage_is_named(played):
    def damage_and_undo(db):
        assert differences(db) == []
        for sql, complaint in DAMAGE:
            with db.begin_nested() as attempt:
                db.exec_driver_sql(sql)
                assert complaint in "\n".join(differences(db)), sql
                attempt.rollback()

    played.write_now(damage_and_undo)


def test_what_is_committed_during_an_audit_is_not_seen(played):
    def meddle(*_):
        played.write_now(lambda db: db.execute(text("UPDATE players SET chips = chips + 1")))
        played.write_now(lambda db: db.execute(text("DELETE FROM games")))

    assert played.read_now(lambda db: differences(db, meddle)) == []
    assert played.read_now(differences) != []


def test_the_command_passes_a_deleted_account_and_bounds_its_complaints(
    played, either_database, tmp_path
):
    def delete_an_account(db):
        db.execute(text("UPDATE players SET standing = 'deleted' WHERE id = 2"))
        db.execute(text("DELETE FROM results WHERE player = 2"))

    def empty_many_wallets(db):
        for _ in range(MAX_NAMED + 5):
            create_guest(db, "Dũng")
        db.execute(text("UPDATE players SET chips = 0 WHERE id > 2"))

    where = ("--database", either_database) if either_database else ("--data", tmp_path)
    played.write_now(delete_an_account)
    assert "Checked games: 1," in succeeds("audit", *where)
    played.write_now(empty_many_wallets)
    result = command("audit", *where)
    assert (result.exit_code, result.stdout.count("the wallet holds")) == (1, MAX_NAMED)
    assert "and 5 more" in result.stdout


def test_where_there_is_no_room_nothing_is_made(tmp_path, postgres):
    assert "no such database" in refusal("audit", "--data", tmp_path / "typo")
    assert list(tmp_path.iterdir()) == []
    (tmp_path / SQLITE_FILE).write_text("a shopping list\n" * 20)
    assert "not a database" in refusal("audit", "--data", tmp_path)
    assert "no Chiếu Bài room" in refusal("audit", "--database", postgres.new_database())


def test_a_wrong_address_is_refused_without_its_password():
    nobody = f"127.0.0.1:{free_port()}/room"
    for flag, url, complaint in [
        ("--database", f"postgresql://cards:secret@{nobody}", "connection"),
        ("--database", f"postgresql://cards:top@secret@{nobody}", "%40"),
        ("--database", f"mysql://cards:secret@{nobody}", "must look like"),
        ("--database", "postgresql://cards:secret/room", "must look like"),
        ("--data", f"postgresql://cards:secret@{nobody}", "no such database"),
    ]:
        line = refusal("audit", flag, url)
        assert complaint in line and "secret" not in line, line


def test_another_versions_room_is_refused_but_an_older_one_can_be_backed_up(tmp_path, monkeypatch):
    newer = small_room(tmp_path / "newer", "UPDATE alembic_version SET version_num = '9999'")
    for words in (["audit"], ["backup", tmp_path / "copy"], ["move-to", "unused"]):
        assert "newer" in refusal(*words, "--data", newer)

    older = small_room(tmp_path / "older")
    with_one_more = ("next", *migrate._revisions())
    monkeypatch.setattr(migrate, "_revisions", lambda: with_one_more)
    for words in (["audit"], ["move-to", "unused"]):
        assert "older Chiếu Bài" in refusal(*words, "--data", older)
    succeeds("backup", tmp_path / "copy", "--data", older)
