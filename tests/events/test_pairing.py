from collections import Counter
from itertools import combinations
from random import Random

import pytest

from chieubai.features.events.pairing import (
    seat_at_random,
    seat_by_score,
    seat_in_order,
    table_sizes,
)

SEATS = (2, 3, 4, 5, 6)


def play_rounds(players, seats, rounds, rng, *, spread=30):
    """Yields each round's standings, best first, and its tables."""
    points, past = dict.fromkeys(range(players), 0), []
    for _ in range(rounds):
        ranked = sorted(points, key=points.get, reverse=True)
        past.append(
            seat_by_score(ranked, seats, past) if past else seat_at_random(ranked, seats, rng)
        )
        yield ranked, past[-1]
        for player in points:
            points[player] += rng.randint(-spread, spread)


def check_round(tables, players, seats):
    assert sorted(player for table in tables for player in table) == sorted(players)
    sizes = [len(table) for table in tables]
    assert max(sizes) <= seats and max(sizes) - min(sizes) <= 1
    assert (len(tables) - 1) * seats < len(players), "fewer tables would do"


def short_of(tables):
    return [player for table in tables if len(table) < max(map(len, tables)) for player in table]


def repeats(rounds):
    met = Counter(pair for tables in rounds for t in tables for pair in combinations(sorted(t), 2))
    return sum(times - 1 for times in met.values())


@pytest.mark.parametrize("seats", SEATS)
def test_any_number_of_players_sits_at_the_fewest_and_evenest_tables(seats):
    for count in range(2, 1_001):
        sizes = table_sizes(count, seats)
        assert (sum(sizes), len(sizes)) == (count, -(-count // seats))
        assert max(sizes) <= seats and max(sizes) - min(sizes) <= 1
        assert min(sizes) > 1 or (seats == 2 and sizes.count(1) == 1), "only a lone one left over"


@pytest.mark.parametrize("seats", SEATS)
def test_every_round_seats_everybody_once_and_shares_the_short_tables(seats):
    rng = Random(seats)
    for count in (*range(2, 34), *rng.sample(range(34, 999), 4), 999, 1_000):
        short = Counter(dict.fromkeys(range(count), 0))
        for ranked, tables in play_rounds(count, seats, 20 if count < 14 else 4, rng):
            check_round(tables, ranked, seats)
            short.update(short_of(tables))
            assert max(short.values()) - min(short.values()) <= 1, (count, short)


@pytest.mark.parametrize(("players", "seats"), [(3, 2), (7, 2), (7, 4), (11, 4), (9, 5)])
def test_whoever_is_always_last_does_not_get_the_short_table_again_and_again(players, seats):
    rounds = [tables for _, tables in play_rounds(players, seats, players, Random(1), spread=0)]
    times = Counter(player for tables in rounds for player in short_of(tables))
    assert times == dict.fromkeys(range(players), len(short_of(rounds[0])))


def test_players_may_come_and_go_between_rounds():
    rng, past = Random(2), []
    for _ in range(60):
        seats, past = rng.choice(SEATS), past[-19:] if rng.random() < 0.8 else []
        ranked = rng.sample(range(60), rng.randint(2, 60))
        past.append(seat_by_score(ranked, seats, past))
        check_round(past[-1], ranked, seats)


def test_the_first_round_is_drawn_evenly():
    rng = Random(3)
    draws = (seat_at_random(range(8), 4, rng) for _ in range(3_500))
    met = Counter(other for tables in draws for t in tables if 0 in t for other in t if other)
    assert len(met) == 7 and all(1_400 < times < 1_600 for times in met.values())


@pytest.mark.parametrize(("players", "seats"), [(16, 4), (40, 2), (200, 4), (1_000, 5)])
def test_later_rounds_seat_close_scores_together_and_part_old_opponents(players, seats):
    played = list(play_rounds(players, seats, 4, Random(players)))
    chosen = [tables for _, tables in played]
    strict = [chosen[0], *(seat_in_order(ranked, seats) for ranked, _ in played[1:])]
    assert repeats(chosen) <= (0 if players > 16 else repeats(strict) / 2)
    for ranked, tables in played[1:] if players > 16 else ():
        spans = [max(ranks := [ranked.index(p) for p in t]) - min(ranks) for t in tables]
        assert sum(spans) / len(spans) < 2 * seats and max(spans) < 40
        assert ranked[0] in tables[0]


def test_a_final_round_goes_strictly_by_standing():
    assert seat_in_order(range(10), 4) == [[0, 1, 2, 3], [4, 5, 6], [7, 8, 9]]
