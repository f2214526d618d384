import pytest

from chieubai import Move, XiTo
from tests.games.scenarios import paid, refusal, xito

DEEP = [1000, 1000, 1000]
CALLED_DOWN = ",".join(["bet 20,call"] * 4)


def offered(game):
    moves = game.legal_moves(game.to_act[0])
    return [f"{move}-{move.max_chips}" if move.chips else str(move) for move in moves]


@pytest.mark.parametrize(
    ("stacks", "script", "rules", "moves"),
    [
        (DEEP, "", {}, ["fold", "bet 11-200"]),
        (DEEP, "fold", {}, ["fold", "bet 11-200"]),
        (DEEP, "bet 200", {}, ["fold", "call", "raise 11-200"]),
        (DEEP, "", {"min_bet": 5, "limit": 5}, ["fold", "bet 5-5"]),
        (DEEP, "check", {"checking": True}, ["fold", "check", "bet 11-200"]),
        (DEEP, "bet 20", {"max_raises": 0}, ["fold", "call"]),
        (DEEP, "bet 20,raise 20", {"max_raises": 1}, ["fold", "call"]),
        (
            DEEP,
            "bet 20,raise 20,call,call,bet 20",
            {"max_raises": 1},
            ["fold", "call", "raise 11-200"],
        ),
        ([15, 99], "", {}, ["fold", "bet 5-5"]),
        ([99, 35], "bet 20", {}, ["fold", "call", "raise 5-5"]),
        ([99, 30], "bet 20", {}, ["fold", "call"]),
        ([30, 99], "bet 20", {}, ["fold", "call"]),
        ([30, 99, 30], "bet 20", {}, ["fold", "call"]),
        ([30, 99, 31], "bet 20", {}, ["fold", "call", "raise 11-69"]),
        # A short all-in counts as a raise, and reopens nothing until the price is up by 11.
        ([99, 35, 99], "bet 20,raise 5", {"max_raises": 1}, ["fold", "call"]),
        ([99, 40, 99], "bet 20,raise 10,call", {}, ["fold", "call"]),
        ([99, 41, 99], "bet 20,raise 11,call", {}, ["fold", "call", "raise 11-58"]),
        ([99, 35, 41, 99], "bet 20,raise 5,raise 6,call", {}, ["fold", "call", "raise 11-58"]),
        ([99, 15, 99], "check,bet 5,call", {"checking": True}, ["fold", "call"]),
    ],
)
def test_the_moves_on_offer(stacks, script, rules, moves):
    assert offered(xito(stacks, script, **rules)) == moves


@pytest.mark.parametrize(
    ("stacks", "script", "move", "error"),
    [
        (DEEP, "", "check", "no_checking: there is no check at this table"),
        (DEEP, "", "call", "no_bet_yet: nobody has bet, so there is nothing to call"),
        (DEEP, "", "raise 20", "no_bet_yet: nobody has bet, so there is nothing to raise"),
        (DEEP, "bet 20", "bet 40", "already_bet: someone has bet, so call, raise or fold"),
        (DEEP, "", "bet 10", "bad_size: a bet of 10 is below the minimum of 11"),
        (DEEP, "bet 20", "raise 201", "bad_size: a raise of 201 is above the limit of 200"),
        ([50, 99], "", "bet 41", "bad_size: a bet of 41 is more than the 40 that seat 0 can add"),
        ([15, 99], "", "bet 4", "bad_size: a bet of 4 is below the minimum of 5"),
        (DEEP, "", Move("bet", chips=20.5), "bad_size: a bet of 20.5 is not a whole number"),
        ([99, 30], "bet 20", "raise 11", "cannot_raise: there are no chips left to raise with"),
        ([30, 99], "bet 20", "raise 11", "cannot_raise: no opponent could put in more"),
        ([99, 35, 99], "bet 20,raise 5,call", "raise 11", "cannot_raise: an all-in below the"),
        (DEEP, "", "show As", "window_closed: there is no up card to choose now"),
        (DEEP, "bet 20", Move("call", chips=5), "no_such_move: 'call 5' is no Xì tố move"),
        (DEEP, "", Move("pass"), "no_such_move: 'pass' is no Xì tố move"),
    ],
)
def test_an_illegal_move_says_why(stacks, script, move, error):
    assert refusal(xito(stacks, script), move).startswith(error)


def test_house_rules_have_their_own_refusals():
    assert refusal(xito(DEEP, "bet 20", checking=True), "check").startswith("already_bet")
    assert "all the raises" in refusal(xito(DEEP, "bet 20", max_raises=0), "raise 20")


@pytest.mark.parametrize(
    ("stacks", "script", "net"),
    [
        (DEEP, "fold,fold", (-10, -10, 20)),
        (DEEP, "bet 20,raise 30,fold,fold", (-30, 40, -10)),
        ([500, 500], CALLED_DOWN, (90, -90)),
        ([10, 10, 10], "", (20, -10, -10)),
        ([10, 500], "", (10, -10)),
        ([500, 25], "bet 200,call", (25, -25)),
        ([30, 60, 500], "bet 20,raise 30,call", (60, 0, -60)),
        ([10, 40, 70, 500], "bet 30,raise 30,call", (30, 50, -10, -70)),
        # The side pot goes to its last claimant, who need not hold the best hand.
        ([10, 500, 500], "bet 50,call,fold", (20, -60, 40)),
    ],
)
def test_who_wins_what(stacks, script, net):
    assert xito(stacks, script).result.net == net


def test_side_pots_are_itemised_and_the_best_hand_is_the_winner():
    game = xito([10, 100, 500], "bet 20,raise 200,call")
    assert paid(game) == [(1, 0, 10, "main_pot"), (2, 0, 10, "main_pot"), (2, 1, 90, "side_pot")]
    assert (game.result.winner, game.result.fee) == (0, 0)
    assert [seat.stack for seat in game.view(None).seats] == [30, 180, 400]
    told = [game.tell(event, "ABC") for event in game.log]
    assert told[3:7] == [
        "B bets 20",
        "C raises by 200",
        "B calls 70 and is all-in",
        "C takes back 130 that nobody called",
    ]
    assert told[-3:] == [
        "C shows Q♠ Q♥ Q♦ Q♣ 7♥: four of a kind",
        "A takes a pot of 30",
        "B takes a pot of 180",
    ]
    assert [game.tell_reason(each, "ABC") for each in game.payments[1:]] == [
        "the main pot",
        "side pot 1",
    ]


def test_the_best_up_cards_open_each_round():
    hands = ("7c Kh 8c 8d 9c", "7d Ks 7h As 9d", "7s Ac Ad Ah 9h")
    game = xito(DEEP, hands=hands)
    assert game.to_act == (2,)
    openers = [
        xito(DEEP, "fold" + ",bet 20,call" * rounds, hands=hands).to_act for rounds in (1, 2)
    ]
    assert openers == [(0,), (0,)]
    assert xito(DEEP[:2], hands=hands).to_act == (1,)
    assert xito(DEEP[:2], "bet 20,call", hands=hands, ties="suit").to_act == (1,)
    assert xito([99, 99, 10], hands=hands).to_act == (0,)


@pytest.mark.parametrize(
    ("hands", "rules", "winner"),
    [
        (("Ks Kh 9c 8c 7c", "Kd Kc Ad 8d 7d"), {}, 1),
        (("Ks Kh 9c 8c 7c", "Kd Kc Ad 8d 7d"), {"ties": "suit"}, 0),
        (("Kd Kh 9s 9h 7s", "Ks Kc 9d 9c 7c"), {}, 1),
        (("As Ks Qs Js 9s", "7c 7d 7h 8c 8d"), {}, 1),
        (("As 7c 8c 9c Tc", "Ks Kh Kd 8d 7d"), {}, 1),
        (("As 7c 8c 9c Tc", "Ks Kh Kd 8d 7d"), {"low_straight": True}, 0),
        (("As 7c 8c 9c Ts", "7d 8d 9d Td Jc"), {"low_straight": True}, 1),
        (("As 7c 8c 9c Tc", "Ac 7d 8d 9d Td"), {"low_straight": True}, 1),
    ],
)
def test_showdowns(hands, rules, winner):
    assert xito([10, 10], hands=hands, **rules).result.winner == winner


def test_only_those_in_a_showdown_show_their_down_cards():
    assert [seat.down for seat in xito(DEEP, "fold,fold").view(0).seats] == [
        ("As",),
        ("??",),
        ("??",),
    ]
    view = xito(DEEP, "fold," + CALLED_DOWN).view(None)
    assert [seat.down for seat in view.seats] == [("??",), ("Ks",), ("Qs",)]
    assert [len(seat.up) for seat in view.seats] == [1, 4, 4]


def test_a_view_in_the_middle_of_a_round():
    view = xito([20, 500, 70], "bet 10,raise 20,call,bet 100").view(2)
    assert (view.pot, view.price, view.to_call) == (200, 100, 30)
    assert [(pot.chips, pot.seats) for pot in view.pots] == [(60, (0, 1, 2)), (40, (1, 2))]
    assert [(seat.hand, seat.bet, seat.all_in) for seat in view.seats] == [
        ("pair", 0, True),
        ("pair", 100, False),
        ("three_of_a_kind", 0, False),
    ]


def test_chosen_up_cards_turn_up_together():
    game = xito([10, 99, 99], choose_upcard=True)
    assert offered(game) == ["show As", "show Ah"]
    game.apply(2, "show Qs")
    game.apply(0, game.timeout_move(0))
    assert [(seat.down, seat.up) for seat in game.view(None).seats] == [(("??", "??"), ())] * 3
    assert refusal(game, "show Qh", seat=2).startswith("already_answered")
    assert refusal(game, "show Kd") == "card_not_held: seat 1 must show one of its two cards"
    assert refusal(game, "bet 20") == "window_open: nobody bets until all have chosen an up card"
    game.apply(1, "show Kh")
    assert [seat.up for seat in game.view(2).seats] == [("Ah",), ("Kh",), ("Qs",)]
    assert game.view(2).seats[2].down == ("Qh",)


def test_a_time_out_folds_unless_a_check_is_free():
    assert xito(DEEP).timeout_move(0) == Move("fold")
    assert xito(DEEP, checking=True).timeout_move(0) == Move("check")
    assert xito(DEEP, "bet 20", checking=True).timeout_move(1) == Move("fold")


def test_the_presets():
    assert XiTo.presets(10)["standard"] == {}
    game = xito([99, 99], "show As,show Ks", **XiTo.presets(10)["popular"])
    assert offered(game) == ["fold", "check", "bet 10-89"]
    assert XiTo.chips_needed(6, 10, {}) == 10
