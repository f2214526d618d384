from contextlib import closing

from sqlalchemy import insert

from chieubai.features.admin.queries import set_banned
from chieubai.features.ratings.queries import profile
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.players import create_guest
from chieubai.store.schema import results


def test_a_rank_counts_only_active_players_above(either_database, tmp_path):
    def ranks(db):
        tally = dict.fromkeys(["games", "wins", "net", "rated_games", "mu", "sigma"], 1)
        for rating in (1500, 1400, 1300, 1200, 1100):
            player = create_guest(db, "An")[0].id
            db.execute(
                insert(results), {"player": player, "game": "xito", "rating": rating} | tally
            )
        set_banned(db, 2, True)
        set_banned(db, 5, True)
        return [profile(db, player).results[0].rank for player in (1, 3, 4)]

    with closing(Database(either_database or tmp_path / SQLITE_FILE)) as database:
        database.upgrade()
        assert database.write_now(ranks) == [1, 2, 3]
