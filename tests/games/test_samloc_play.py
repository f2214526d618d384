import pytest

from chieubai import IllegalMoveError, Move, SamLoc
from tests.games.scenarios import refusal, samloc, samloc_move, with_suits, word_for

RUNS = ("A2345JQKK2", "23456QKAA6")
QUADS = ("22234KAA55", "6666777789")
THREE = ("3456789TQA", "3344556677", "889TTJJQKA")


@pytest.mark.parametrize(
    ("hands", "script", "rules", "moves"),
    [
        (RUNS, "A23", {}, "234 345 456 QKA -"),
        (RUNS, "JQK", {}, "QKA -"),
        (RUNS, "QKA", {}, "-"),
        (RUNS, "A2345", {}, "23456 -"),
        (RUNS, "K", {}, "A 2 -"),
        (RUNS, "KK", {}, "AA -"),
        (RUNS, "2", {}, "-"),
        (RUNS, "", {"low_straights": False}, "3 4 5 J Q K KK A 2 22 345 JQK QKA JQKA"),
        (QUADS, "2", {}, "6666 7777 -"),
        (QUADS, "2 6666 - 7777", {}, "-"),
        (QUADS, "22", {}, "-"),
        (QUADS, "22", {"quad_beats_pair_of_twos": True}, "6666 7777 -"),
        (QUADS, "222", {"quad_beats_pair_of_twos": True}, "-"),
        (QUADS, "AA", {"quad_beats_pair_of_twos": True}, "-"),
        (QUADS, "A", {}, "-"),
        (QUADS, "A234", {}, "6789 -"),
    ],
)
def test_what_beats_what(hands, script, rules, moves):
    game = samloc(hands, script, **rules)
    assert " ".join(map(word_for, game.legal_moves(game.to_act[0]))) == moves


@pytest.mark.parametrize(
    ("script", "word", "error"),
    [
        ("", "-", "leader_must_play: the leader cannot pass"),
        ("", "KA2", "is no single, pair, triple, four of a kind or straight"),
        ("", "34", "not_a_set"),
        ("", "KK22", "not_a_set"),
        ("345", "3456", "wrong_kind: a straight of 4 cannot beat a straight of 3"),
        ("K", "AA", "wrong_kind: a pair cannot beat a single"),
        ("K", "K", "too_low: K♥ does not rank above K♣"),
        ("345", "A23", "too_low"),
    ],
)
def test_an_illegal_play_says_why(script, word, error):
    game = samloc(RUNS, script)
    assert error in refusal(game, samloc_move(game, word))


def test_a_play_needs_cards_that_the_seat_holds_once():
    game = samloc(RUNS, low_straights=False)
    card = game.hands[0][0]
    assert refusal(game, "play 9s") == "card_not_held: seat 0 does not hold '9s'"
    assert refusal(game, f"play {card} {card}") == "card_repeated: one card cannot be played twice"
    assert refusal(game, Move("play")).startswith("not_a_set: nothing is no single")
    assert "straights run from 3 to A only" in refusal(game, samloc_move(game, "A23"))


def test_cards_may_come_in_any_order_and_are_logged_in_reading_order():
    assert word_for(samloc(RUNS, "3A42").log[-1]) == "A234"
    assert word_for(samloc(RUNS, "AQK").log[-1]) == "QKA"


def test_the_window_stays_open_until_all_decline():
    game = SamLoc(with_suits(THREE), first=1)
    game.apply(2, "decline")
    assert (game.to_act, game.timeout_move(0)) == ((0, 1), Move("decline"))
    assert refusal(game, "declare", seat=2).startswith("already_answered: seat 2 has answered")
    assert refusal(game, samloc_move(game, "3")).startswith("window_open: nobody plays until")
    game.apply(1, "decline")
    game.apply(0, "decline")
    assert (game.to_act, game.view(0).phase) == ((1,), "play")
    assert refusal(game, "declare") == "window_closed: the time to declare or decline is over"


def test_the_first_to_declare_closes_the_window_and_leads():
    game = samloc(THREE, declarer=2)
    assert refusal(game, "declare", seat=0) == (
        "not_your_turn: seat 2 has declared sâm and leads, not seat 0"
    )


def test_a_pass_holds_until_the_round_ends():
    game = samloc(THREE, "3 - 8 9")
    assert (game.to_act, game.view(None).passed) == ((2,), (1,))
    assert refusal(game, "pass", seat=1) == "not_your_turn: it is the turn of seat 2, not seat 1"
    assert samloc(THREE, "3 - 8 9 -").view(0).is_lead
    assert samloc(THREE, "3 - 8 9 - 4").to_act == (1,)


def test_hands_are_shown_at_the_end_and_nobody_moves_again():
    game = samloc(THREE, "3456789T - - Q - -")
    assert (game.view(1).shown, game.view(1).announced) == (None, (0,))
    game.apply(0, samloc_move(game, "A"))
    view = game.view(None)
    assert ([len(hand) for hand in view.shown], view.announced) == ([0, 10, 10], ())
    assert refusal(game, "pass", seat=1) == "game_over: the game is over"
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.timeout_move(0)


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_are_no_other_seats(seat):
    game = samloc(THREE)
    assert refusal(game, "pass", seat=seat) == f"no_such_seat: there is no seat {seat}"
    for ask in (game.view, game.seen_by):
        with pytest.raises(ValueError, match="there is no seat"):
            ask(seat)


ONE_TWO = ("3456789TJ2", "3456789TJQ")
TWO_TWOS = ("456789T322", "3344556677")


@pytest.mark.parametrize(
    ("hands", "script", "declarer", "time_out", "cautions"),
    [
        (THREE, "", None, "3", ""),
        (THREE, "3", None, "-", ""),
        # Seat 2 is bound by the last card of seat 0; seat 1 is not.
        (THREE, "456789T - - A - - 3", None, "-", ""),
        (THREE, "3456789T - - Q -", None, "A", "K:breach -:breach"),
        (THREE, "3456789T - - A -", None, "-", ""),
        (THREE, "A - - Q - - 3456789 -", None, "-", ""),
        (THREE, "3456789T - - Q - A -", None, "K", "8:breach 9:breach T:breach J:breach Q:breach"),
        (ONE_TWO, "3456789TJ -", None, "2", "2:out_on_twos"),
        (ONE_TWO, "3456789TJ 456789TJQ -", None, "3", ""),
        (ONE_TWO, "3456789T 456789TJ - 3", None, "2", "J:breach J:leaves_only_twos -:breach"),
        # Both are bound. A hand of one 2 may pass on a single; a hand of one ace may not.
        (("345678KKK2", "456789TTJQ"), "KKK - 345678 456789 - TT - Q", None, "-", "2:out_on_twos"),
        (("345678KKKA", "456789TTJQ"), "KKK - 345678 456789 - TT - Q", None, "A", "-:breach"),
        (TWO_TWOS, "456789T -", None, "2", "3:leaves_only_twos"),
        (TWO_TWOS, "456789T - 3 -", None, "2", "2:leaves_only_twos 22:out_on_twos"),
        # Nobody is announced or bound in a sâm.
        (THREE, "3456789T - - Q -", 0, "-", ""),
    ],
)
def test_time_outs_and_cautions(hands, script, declarer, time_out, cautions):
    game = samloc(hands, script, declarer=declarer)
    (seat,) = game.to_act
    assert word_for(game.timeout_move(seat)) == time_out
    warned = [f"{word_for(each.move)}:{each.reason}" for each in game.view(seat).cautions]
    assert " ".join(warned) == cautions
