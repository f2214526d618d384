"""Stored ratings, and working them out again from the stored games."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace
from sqlalchemy import delete, insert, select, update

from chieubai.features.accounts.queries import delete_account
from chieubai.features.ratings import rebuilding
from chieubai.features.ratings.queries import profile
from chieubai.features.ratings.updating import add_results
from chieubai.features.registry import FEATURES
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.games import store_games
from chieubai.store.schema import games, ledger, pairings, ratings
from chieubai.table.state import Match
from tests.support.ratings import folded, sign_up

DIE_HALF_WAY = """
import os, pathlib, sys
from chieubai.features.ratings import rebuilding
from chieubai.store.database import Database

def add_and_die(connection, batch, add=rebuilding.add_ratings):
    add(connection, batch[:20])
    os._exit(9)

rebuilding.add_ratings = add_and_die
place = sys.argv[1]
rebuilding.bring_up_to_date(Database(place if "://" in place else pathlib.Path(place)))
"""


def play_an_evening(db):
    """Each game is stored and counted by itself, as in a quiet room. The ids run backward."""
    people, rng = sign_up(db, 5), Random(1)
    for number in range(40):
        game = folded(*rng.sample(people, 2), rng.choice([1, 3, 20]), is_program=number == 7)
        game = replace(game, deal=replace(game.deal, id=f"{39 - number:02}"))
        store_games(db, [game])
        posting = {"at": 0, "reason": "game", "account": "seat", "chips": 0}
        db.execute(insert(ledger).values(game_id=game.deal.id, **posting))
        add_results(db, [game])
    return people


def stored(db):
    return [sorted(map(tuple, db.execute(select(table)))) for table in (ratings, pairings)]


def spoil(db):
    db.execute(update(ratings).values(total=99, rating=5000))
    db.execute(delete(pairings).where(pairings.c.player == 1))


def rating_of(db, player):
    return profile(db, player).results[0].rating


def test_the_stake_does_not_matter_and_an_odd_rule_counts_for_less(room):
    def check(db):
        low, high, odd, *losers = sign_up(db, 6)
        add_results(db, [folded(low, losers[0], 20), folded(high, losers[1], 20, stake=5000)])
        add_results(db, [folded(odd, losers[2], 20, rules={"limit": 1000})])
        assert rating_of(db, low) == rating_of(db, high) > rating_of(db, odd) + 5 > 1005

    room.write_now(check)


def test_a_match_counts_in_everything_but_chips(room):
    def check(db):
        an, binh = sign_up(db, 2)
        add_results(db, [folded(an, binh, 20, match=Match("EVENT", 1, 1, 1, 1, 1))])
        (results,) = profile(db, an).results
        assert (results.games, results.wins, results.rated_games, results.net) == (1, 1, 1, 0)
        assert results.rating > 1000

    room.write_now(check)


def test_the_chart_of_chips_leaves_out_a_match(room):
    def check(db):
        an, binh = sign_up(db, 2)
        for stakes, match in ((3, None), (20, Match("EVENT", 1, 1, 1, 1, 1)), (5, None)):
            game = folded(an, binh, stakes, match=match)
            reason, account = ("event_game", "points") if match else ("game", "seat")
            posting = {"reason": reason, "account": account, "chips": game.result.net[0]}
            store_games(db, [game])
            db.execute(insert(ledger).values(at=0, player=an, game_id=game.deal.id, **posting))
            add_results(db, [game])
        assert [point.net for point in profile(db, an).results[0].chart] == [30, 80]

    room.write_now(check)


def test_the_stored_games_give_the_same_ratings_again_but_only_once(room, monkeypatch):
    monkeypatch.setattr(rebuilding, "_GAMES_AT_ONCE", 7)
    people = room.write_now(play_an_evening)
    room.write_now(lambda db: delete_account(db, FEATURES, None, people[-1]))
    live = room.read_now(stored)
    assert [len(rows) for rows in live] == [4, 16]

    room.write_now(spoil)
    rebuilding.bring_up_to_date(room)
    assert room.read_now(stored) == live

    room.write_now(spoil)
    rebuilding.bring_up_to_date(room)
    assert room.read_now(stored) != live


def test_a_process_that_dies_half_way_leaves_the_work_to_the_next(room, either_database, tmp_path):
    room.write_now(play_an_evening)
    live = room.read_now(stored)
    room.write_now(spoil)
    before = room.read_now(stored)
    place = either_database or tmp_path / SQLITE_FILE
    assert subprocess.run([sys.executable, "-c", DIE_HALF_WAY, place], check=False).returncode == 9
    assert room.read_now(stored) == before
    rebuilding.bring_up_to_date(room)
    assert room.read_now(stored) == live


def test_nodes_that_start_together_do_it_once(postgres, caplog):
    url = postgres.new_database()

    def start(_):
        with closing(Database(url)) as node:
            rebuilding.bring_up_to_date(node)
            return node.read_now(stored)

    with closing(Database(url)) as database, ThreadPoolExecutor(4) as threads:
        database.upgrade()
        database.write_now(play_an_evening)
        live = database.read_now(stored)
        database.write_now(spoil)
        assert list(threads.map(start, range(4))) == [live] * 4
    assert caplog.text.count("working out the ratings") == 1


@pytest.mark.parametrize("damage", [{"record": "{"}, {"players": "[]"}])
def test_a_damaged_game_is_left_out(room, caplog, damage):
    room.write_now(play_an_evening)
    room.write_now(lambda db: db.execute(update(games).where(games.c.id == "03").values(damage)))
    rebuilding.bring_up_to_date(room)
    assert sum(room.read_now(lambda db: db.scalars(select(ratings.c.games)).all())) == 2 * 38
    assert "game 03 cannot be replayed" in caplog.text
