from contextlib import closing

from chieubai.features.history.queries import statement
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.ledger import post
from chieubai.store.players import create_guest
from chieubai.table.transfers import grant


def test_a_page_is_the_same_whether_turned_to_or_jumped_to(either_database, tmp_path):
    def page(before, limit=3):
        return database.read_now(lambda db: statement(db, 1, before, limit))

    def top_up(chips):
        database.write_now(lambda db: post(db, [grant("top_up", 1, chips)]))

    with closing(Database(either_database or tmp_path / SQLITE_FILE)) as database:
        database.upgrade()
        database.write_now(lambda db: create_guest(db, "An"))
        for chips in range(1, 10):
            top_up(chips)
        whole = page(None, 10)
        assert [line.wallet for line in whole] == [10_000 + sum(range(n)) for n in range(10, 0, -1)]
        for last_read in (4, 6, 9, 1, 7):
            top_up(100)
            assert page(whole[last_read].cursor) == whole[last_read + 1 : last_read + 4]
