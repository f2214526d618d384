from collections import Counter
from random import Random
from statistics import mean

import pytest

from chieubai.bots import make_bot
from chieubai.games.xito.bots.equity import chance_to_win
from tests.games.scenarios import xito

BOT = make_bot("xito", "normal")
TO_THE_LAST_ROUND = "bet 20,call," * 3


def verbs(game):
    view = game.view(game.to_act[0])
    return Counter(BOT.choose(view, Random(seed)).verb for seed in range(100))


def test_the_chance_to_win_is_exact_on_the_last_card():
    # Only the three unseen aces, of 23 cards, beat the kings.
    game = xito([999, 999], TO_THE_LAST_ROUND, hands=("7c As Qd 9c 8d", "Ks Kh Jd 9d 7h"))
    assert chance_to_win(game.view(1), Random(0)) == pytest.approx(20 / 23)


def test_earlier_estimates_are_near_what_play_outs_give():
    start, rng, wins = (["Ks", "Kh"], ["Ad"], ["9c"]), Random(1), []
    unseen = [card for card in xito([99, 99]).deck if card not in ("Ks", "Kh", "Ad", "9c")]
    for _ in range(1500):
        a, b, c = start
        cards = rng.sample(unseen, 11)
        hands = (a + cards[:3], [cards[3], *b, *cards[4:7]], [cards[7], *c, *cards[8:]])
        wins.append(xito([10] * 3, hands=hands).result.winner == 0)
    view = xito([99] * 3, hands=hands).view(0)
    estimate = mean(chance_to_win(view, rng) for _ in range(20))
    assert estimate == pytest.approx(mean(wins), abs=0.05)


def test_it_bets_a_sure_winner_and_folds_a_sure_loser():
    assert verbs(xito([999, 999], TO_THE_LAST_ROUND)) == {"bet": 100}
    hands = ("7c As Ah Ad 8d", "Ks Qh Jd 9d 7h")
    assert verbs(xito([999, 999], TO_THE_LAST_ROUND + "bet 11", hands=hands)) == {"fold": 100}


def test_it_calls_a_small_bet_but_not_a_large_one_on_a_thin_chance():
    # A pair of sevens beats only a down card that pairs nothing: 11 of 23.
    hands = ("Td As Kh Qd 9c", "7c 7h Jd 8d Th")
    script = "bet 11,call," * 3 + "bet "
    options = {"hands": hands, "limit": 900, "checking": True}
    assert verbs(xito([999, 999], script + "11", **options)) == {"call": 100}
    assert verbs(xito([999, 999], script + "900", **options)) == {"fold": 100}


def test_it_bluffs_a_little_and_never_folds_for_free():
    hands = ("7c As Qd 9c 8d", "Ks Kh Kd 9d 7h")
    game = xito([999, 999], "check,check," * 3 + "check", hands=hands, checking=True)
    seen = verbs(game)
    assert set(seen) == {"check", "bet"}
    assert seen["bet"] < 25


def test_it_hides_its_better_card():
    game = xito([99, 99], hands=("8c As Qd 9c 8d", "Ks 7h Kd 9d 7c"), choose_upcard=True)
    assert [str(BOT.choose(game.view(seat), Random(0))) for seat in (0, 1)] == [
        "show 8c",
        "show 7h",
    ]
