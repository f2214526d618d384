from collections import defaultdict
from itertools import cycle, islice, pairwise, permutations

import pytest

from chieubai.features.ratings.house_rules import worth_of
from chieubai.features.ratings.method import Estimate, Pairing, rate_game
from chieubai.games import GAMES
from chieubai.records.record import Record


class Room:
    def __init__(self):
        self.estimates, self.pairings = defaultdict(Estimate), defaultdict(Pairing)

    def play(self, **stakes):
        names = list(stakes)
        pairings = {
            (seat, other): self.pairings[names[seat], names[other]]
            for seat, other in permutations(range(len(names)), 2)
        }
        rate_game([self.estimates[name] for name in names], pairings, list(stakes.values()))

    def wins(self, player, amounts, opponents):
        for stakes, opponent in zip(amounts, cycle(opponents)):
            self.play(**{player: stakes, opponent: -stakes})

    def __getitem__(self, name):
        return self.estimates[name].rating


def strangers(count, prefix="stranger"):
    return [f"{prefix}{number}" for number in range(count)]


def test_a_rating_approaches_the_stakes_won_a_game_from_below():
    room, seen = Room(), []
    for games in (1, 29, 3000):
        room.wins("an", [3] * games, strangers(games, f"of{games}"))
        seen.append(room["an"])
    assert seen == [1002, 1029, 1059]


def test_winning_often_is_not_winning_even_against_ever_new_opponents():
    room = Room()
    room.wins("raiser", ([3] * 19 + [-200]) * 10, strangers(200))
    assert room["raiser"] < 950


def test_the_same_win_is_worth_more_against_stronger_opponents():
    room = Room()
    room.wins("strong", [5] * 60, strangers(60, "a"))
    room.wins("weak", [-5] * 60, strangers(60, "b"))
    for player, opponent in (("an", "strong"), ("binh", "weak")):
        room.wins(player, [1] * 20, [opponent, *strangers(1, player)])
    assert room["an"] > room["binh"] + 10


@pytest.mark.parametrize("pot", [500, -500])
@pytest.mark.parametrize("games", [0, 30, 300])
def test_one_huge_pot_moves_a_rating_by_about_a_stake_at_most(pot, games):
    room = Room()
    room.wins("an", islice(cycle([4, -4]), games), strangers(3))
    before = room["an"]
    room.wins("an", [pot], ["newcomer"])
    assert 0 < (room["an"] - before) * pot / abs(pot) <= 21


def test_a_huge_pot_at_a_full_table_moves_a_rating_no_more_than_at_two_seats():
    room = Room()
    room.play(an=1000, **dict.fromkeys(strangers(5), -200))
    assert 1000 < room["an"] <= 1021


def test_repeated_games_against_one_opponent_count_for_less_and_less():
    room = Room()
    room.wins("an", [0] * 60, strangers(60))
    seen = [room["an"]]
    for _ in range(4):
        room.wins("an", [20] * 10, ["friend"])
        seen.append(room["an"])
    gains = [after - before for before, after in pairwise(seen)]
    assert all(earlier > later for earlier, later in pairwise(gains))
    assert gains[0] > 3 * gains[-1] > 0


def test_a_single_opponent_earns_little_however_long_they_lose():
    room = Room()
    room.wins("an", [14] * 1000, ["friend"])
    room.wins("binh", [3] * 30, strangers(30))
    assert 1000 < room["an"] < room["binh"]


def test_a_fee_lowers_nobody_and_equal_losers_lose_alike():
    room = Room()
    for _ in range(20):
        room.play(an=15, binh=-10, chi=-10, dung=-10)
    assert room["binh"] == room["chi"] == room["dung"] < 1000 < room["an"]
    assert sum(each.strength for each in room.estimates.values()) == pytest.approx(0)


@pytest.mark.parametrize(
    ("game", "rules", "worth"),
    [
        ("samloc", {"sam": 100, "chop": 40}, 0.2),
        ("samloc", {"sam": 0, "fee_percent": 50}, 1),
        ("xito", {"limit": 400}, 0.5),
        ("xito", {"limit": 10**6}, 0.1),
        ("xito", {"deck": 52, "max_raises": 1000}, 1),
    ],
)
def test_large_amounts_in_the_rules_make_a_game_count_for_less(game, rules, worth):
    assert worth_of(Record(game=game, stake=10, rules=rules, hands=[])) == pytest.approx(worth)


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_counts_in_full(game):
    for rules in GAMES[game].game.presets(7).values():
        assert worth_of(Record(game=game, stake=7, rules=rules, hands=[])) == 1
