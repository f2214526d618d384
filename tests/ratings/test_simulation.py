"""The built-in bots play as people, and their ratings are compared with what they won.

`python -m tests.ratings.test_simulation SEED…` prints the figures for other seeds.
"""

import sys
import tempfile
from collections import Counter
from contextlib import closing
from itertools import combinations, permutations
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from chieubai.bots.arena import Match, play_deal
from chieubai.features.ratings.queries import profile
from chieubai.features.ratings.updating import add_results
from chieubai.games import GAMES
from chieubai.store.database import Database
from tests.support.ratings import finished, sign_up

# By game and seats, about how many games are played. Xì tố has far more luck in it.
GAMES_PLAYED = {("samloc", 2): 400, ("samloc", 5): 200, ("xito", 2): 1680, ("xito", 6): 420}
# Every game's smallest and largest table. One that has no count above fails the test.
TABLES = [
    (name, seats)
    for name, each in GAMES.items()
    for seats in (each.game.min_players, each.game.max_players)
]


def simulate(game, seats, seed):
    """By bot: its mean stakes a game by the arena's own count, its share of wins, its rating."""
    names = list(GAMES[game].bots)
    line_ups, rng = list(combinations(names, seats)), Random(seed)
    stakes, records = {name: [] for name in names}, []
    for deal in range(GAMES_PLAYED[game, seats] // seats):
        line_up = tuple(rng.sample(line_ups[deal % len(line_ups)], seats))
        outcome = play_deal(Match(game, line_up, seed, keeps_records=True), deal)
        records += outcome.records
        for name, won in zip(line_up, outcome.stakes, strict=True):
            stakes[name].append(won)
    rng.shuffle(records)

    def rate(db):
        ids = dict(zip(names, sign_up(db, len(names)), strict=True))
        add_results(db, [finished(each, [ids[name] for name in each.names]) for each in records])
        return {name: profile(db, ids[name]).results[0] for name in names}

    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "room"))) as room:
        room.upgrade()
        results = room.write_now(rate)
    played = Counter(name for record in records for name in record.names)
    assert {name: each.games for name, each in results.items()} == played
    return (
        {name: fmean(stakes[name]) for name in names},
        {name: each.wins / each.games for name, each in results.items()},
        {name: each.rating for name, each in results.items()},
    )


def far_apart(stakes):
    return [(high, low) for high, low in permutations(stakes, 2) if stakes[high] > stakes[low] + 2]


def out_of_order(stakes, measure):
    return [(high, low) for high, low in far_apart(stakes) if measure[high] <= measure[low]]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_ratings_come_in_the_order_of_stakes_won(game, seats):
    stakes, wins, ratings = simulate(game, seats, seed=1)
    assert len(far_apart(stakes)) >= len(stakes) - 1
    assert out_of_order(stakes, ratings) == []
    if (game, seats) == ("xito", 2):
        assert max(wins, key=wins.get) == "raiser"
        assert stakes["raiser"] < 0 and ratings["raiser"] < 1000


if __name__ == "__main__":
    for seed in map(int, sys.argv[1:]):
        for game, seats in TABLES:
            stakes, _, ratings = simulate(game, seats, seed)
            best_first = sorted(stakes, key=stakes.get, reverse=True)
            figures = ", ".join(f"{bot} {stakes[bot]:+.1f} {ratings[bot]}" for bot in best_first)
            print(f"{seed} {game} {seats}: {figures}; wrong: {out_of_order(stakes, ratings)}")
