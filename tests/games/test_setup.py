"""Notation, and what a game refuses to start with."""

from collections import Counter
from random import Random

import pytest

from chieubai import Move, NotationError, SamLoc, SetupError, XiTo
from chieubai.cards import parse_cards, show_cards
from chieubai.contract.moves import parse_move
from chieubai.games import find_game
from tests.games.scenarios import XITO_HANDS, with_suits

GOOD = {
    SamLoc: {"hands": with_suits(("3456789TJQ", "3344556677"))},
    XiTo: {"hands": XITO_HANDS[:2], "stake": 10, "stacks": [99, 99]},
}


def test_cards_are_read_as_people_write_them():
    assert parse_cards(" 10♠\ufe0f,ah  tD, 2♣") == ("Ts", "Ah", "Td", "2c")
    assert parse_cards("?? 3s", allow_hidden=True) == ("??", "3s")
    assert show_cards(["Ts", "2h"]) == "10♠ 2♥"


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (SamLoc, "", "'' is not a move; the moves are declare, decline, play, pass"),
        (SamLoc, "play", "play needs cards"),
        (SamLoc, "play 1s", "'1s' is not a card"),
        (SamLoc, "play ??", "'??' is not a card"),
        (SamLoc, "pass 3s", "pass takes nothing after it, but '3s' follows"),
        (XiTo, "bet -5", "bet needs a whole number of chips, not '-5'"),
        (XiTo, "bet " + "9" * 5000, "9999…"),
        (XiTo, "show As Ah", "show needs one card"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_move_says_why(kind, text, message):
    with pytest.raises(NotationError) as caught:
        kind(**GOOD[kind]).apply(0, text)
    assert message in str(caught.value)


def test_moves_are_written_read_and_sized():
    assert str(parse_move("  PLAY 10s,jS ", SamLoc.verbs)) == "play Ts Js"
    listed = Move("bet", chips=11, max_chips=200)
    assert [str(listed.sized(n)) for n in (0, 50, 999)] == ["bet 11", "bet 50", "bet 200"]


@pytest.mark.parametrize(
    ("kind", "change", "message"),
    [
        (XiTo, {"hands": XITO_HANDS[:1]}, "Xì tố takes 2 to 6 players, not 1"),
        (SamLoc, {"hands": [""] * 6}, "Sâm lốc takes 2 to 5 players, not 6"),
        (XiTo, {"hands": [""] * 6, "rules": {"deck": 28}}, "28-card deck is enough for 5 players"),
        (XiTo, {"rules": {"deck": 28}}, "7c is not in this game's 28-card deck"),
        (XiTo, {"rules": {"deck": 36}}, "'deck' must be 28 or 32 or 52, not 36"),
        (XiTo, {"rules": {"deck": "52"}}, "'deck' must be 28 or 32 or 52, not '52'"),
        (SamLoc, {"rules": {"out_on_twos": True}}, "from 0 to 100, or null, not True"),
        (XiTo, {"hands": [XITO_HANDS[0], "Ks Kh"]}, "seat 1 needs 5 cards but has 2"),
        (
            XiTo,
            {"hands": [XiTo.deck[:4], XiTo.deck[4:10]]},
            "seat 0 needs 5 cards but has 4",
        ),
        (XiTo, {"hands": [XiTo.deck[:5], XiTo.deck[4:9]]}, "8c is dealt twice"),
        (XiTo, {"hands": [XITO_HANDS[0], "Ks Kh Kd Kc 2d"]}, "2d is not in this game's 32-card"),
        (XiTo, {"hands": [XITO_HANDS[0], "Ks Kh Kd Kc ??"]}, "the hand of seat 1: '??' is not"),
        (XiTo, {"stacks": None}, "Xì tố needs stacks"),
        (XiTo, {"stacks": [99]}, "there are 2 hands but 1 stacks"),
        (XiTo, {"stacks": [99, 9]}, "the stack of seat 1 must be a whole number from 10 to"),
        (SamLoc, {"stacks": [-1, 9]}, "the stack of seat 0 must be a whole number from 0 to"),
        (SamLoc, {"stake": 0}, "the stake must be a whole number from 1 to"),
        (SamLoc, {"stake": True}, "not True"),
        (SamLoc, {"first": 2}, "the first lead must be a whole number from 0 to 1, not 2"),
        (SamLoc, {"rules": {"frozn": 12}}, "unknown house rule 'frozn'; the nearest is 'frozen'"),
        (SamLoc, {"rules": {"frozen": 9}}, "'frozen' must be a whole number from 10 to 100, not 9"),
        (SamLoc, {"rules": {"chop": 101}}, "'chop' must be a whole number from 0 to 100"),
        (SamLoc, {"rules": {"sam": 1.5}}, "'sam' must be a whole number"),
        (SamLoc, {"rules": {"instant_win": 1}}, "'instant_win' must be true or false, not 1"),
        (SamLoc, {"rules": {"failed_sam_pays": "all"}}, 'must be "blocker" or "table", not'),
        (XiTo, {"rules": {"max_raises": -1}}, "'max_raises' must be a whole number from 0 to"),
        (XiTo, {"rules": {"limit": 10}}, "house rule 'limit' is 10, below 'min_bet' at 11"),
    ],
)
def test_a_bad_set_up_says_why(kind, change, message):
    with pytest.raises(SetupError) as caught:
        kind(**GOOD[kind] | change)
    assert message in str(caught.value)


def test_games_are_found_by_name():
    assert find_game("xito") is XiTo
    with pytest.raises(SetupError, match="unknown game 'poker'; the games are samloc, xito"):
        find_game("poker")


def test_a_deal_puts_every_card_in_every_place_equally_often():
    rng, deals, tally = Random(1), 3200, Counter()
    for _ in range(deals):
        tally.update(enumerate(sum(XiTo.deal(6, rng, stacks=[9] * 6).hands, ())))
    expected, freedom = deals / 32, 30 * 31
    chi_squared = sum((count - expected) ** 2 / expected for count in tally.values())
    assert len(tally) == 30 * 32
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5
