import msgspec
import pytest

from chieubai import SamLoc
from tests.games.scenarios import paid, samloc

WINNER, WINS = "3456789TKA", "K - A - 3456789T"
LOW, HIGH = "3344556677", "8899TTJJQQ"


@pytest.mark.parametrize(
    ("loser", "rules", "payments"),
    [
        (LOW, {}, {"frozen": 14}),
        (LOW, {"frozen": 10}, {"frozen": 10}),
        ("3344556622", {}, {"frozen": 14, "twos_left": 20}),
        ("3344556622", {"twos_left": 0}, {"frozen": 14}),
        ("3344556622", {"twos_left": 3, "twos_left_each": True}, {"frozen": 14, "twos_left": 6}),
        ("JJJJQQQQ34", {}, {"frozen": 14}),
        ("JJJJQQQQ34", {"quads_left": 5}, {"frozen": 14, "quads_left": 10}),
        ("2222345678", {"quads_left": 5}, {"frozen": 14, "twos_left": 20}),
        (
            "JJJJ223457",
            SamLoc.presets(1)["popular"],
            {"frozen": 15, "twos_left": 10, "quads_left": 5},
        ),
    ],
)
def test_what_a_loser_pays(loser, rules, payments):
    game = samloc((WINNER, loser), WINS, stake=10, **rules)
    assert paid(game) == [(1, 0, stakes * 10, reason) for reason, stakes in payments.items()]
    assert game.result.winner == 0


def test_each_loser_pays_for_the_cards_left():
    game = samloc((WINNER, LOW, HIGH), "3 4 - A - K - - 456789T")
    assert paid(game) == [(1, 0, 9, "cards_left"), (2, 0, 14, "frozen")]


CHOPS = ("23456789TK", "JJJJ334455", "QQQQ667788")


def test_each_chop_in_a_chain_is_paid_at_once():
    game = samloc(CHOPS, "2 JJJJ QQQQ", chop=7, stacks=[100, 0, 100])
    assert paid(game) == [(0, 1, 7, "chop"), (1, 2, 7, "chop")]
    assert (game.result, game.view(None).stacks) == (None, (93, 0, 107))
    assert game.tell(game.log[-1], "ABC") == "Chặt: C takes 7 from B"


def test_what_counts_as_a_chop():
    assert paid(samloc(CHOPS, "JJJJ", first=1)) == []
    assert paid(samloc(CHOPS, "JJJJ QQQQ", first=1)) == [(1, 2, 20, "chop")]
    pair = samloc(("22456789TK", CHOPS[1]), "22 JJJJ", quad_beats_pair_of_twos=True)
    assert paid(pair) == [(0, 1, 20, "chop")]


def test_the_fee_is_rounded_down_and_spares_a_chop():
    game = samloc(("345678JJJJ", "2334455667"), "345678 - JJJJ", fee_percent=10)
    assert (game.result.net, game.result.fee) == ((31, -34), 3)
    game = samloc(("334567JJJJ", "2344556677"), "34567 - 3 2 JJJJ", fee_percent=50)
    assert paid(game) == [(1, 0, 20, "chop"), (1, 0, 9, "cards_left"), (0, None, 4, "fee")]


def test_a_short_stack_pays_what_it_has_and_the_fee_is_on_that():
    game = samloc((WINNER, "3344556622"), WINS, stacks=[0, 20], fee_percent=10)
    assert [(each.chips, each.owed) for each in game.payments] == [(14, 14), (6, 20), (2, 2)]
    assert game.view(0).stacks == (18, 0)


ON_TWOS = (LOW, "3456789T22", "8899TTJJQ2")


def test_going_out_on_twos_pays_for_each_card_played_and_nobody_wins():
    script = "33 - 88 - 9 - 2 - 3456789T - - 2"
    game = samloc(ON_TWOS, script, fee_percent=50)
    assert paid(game) == [(1, 2, 3, "out_on_twos"), (1, 0, 2, "out_on_twos")]
    assert (game.result.winner, game.result.fee) == (None, 0)
    assert samloc(ON_TWOS, script, stacks=[0, 4, 0]).result.net == (1, -4, 3)


def test_a_straight_with_a_two_is_an_ordinary_finish():
    assert samloc(("A234567899", LOW), "99 - A2345678").result.net == (14, -14)


SAM = (LOW, "3456789TJA", "889TTJJQK2")


@pytest.mark.parametrize(
    ("hands", "script", "rules", "winner", "net"),
    [
        # The last card cannot be beaten, and cóng, thối 2 and the fee do not apply.
        (SAM, "3456789TJ - - A", {"fee_percent": 50}, 1, (-20, 40, -20)),
        (SAM, "3456789TJ - - A", {"sam": 5}, 1, (-5, 10, -5)),
        (SAM, "3456789TJ - - A", {"stacks": [3, 0, 99]}, 1, (-3, 23, -20)),
        (SAM, "A 2", {}, 2, (0, -40, 40)),
        (SAM, "3 - 4", {}, 0, (40, -40, 0)),
        (SAM, "3 - 4", {"failed_sam_pays": "table"}, 0, (20, -40, 20)),
        (SAM, "3 - 4", {"failed_sam_pays": "table", "stacks": [0, 25, 0]}, 0, (5, -25, 20)),
        (ON_TWOS, "3456789T - - 22", {}, None, (20, -40, 20)),
        (ON_TWOS, "3456789T - - 22", {"stacks": [0, 25, 0]}, None, (5, -25, 20)),
        ((CHOPS[1], CHOPS[0]), "2 JJJJ", {"chop": 7}, 0, (20, -20)),
    ],
)
def test_a_game_with_a_declarer(hands, script, rules, winner, net):
    result = samloc(hands, script, declarer=1, **rules).result
    assert (result.winner, result.net) == (winner, net)


BOUND = "889TTJJQKA"


@pytest.mark.parametrize(
    ("first_hand", "bound_hand", "script", "offender", "net"),
    [
        ("3456789TQA", BOUND, "Q - K A", 2, (23, -4, -19)),
        ("3456789TQK", BOUND, "Q - - K", 2, (28, -4, -24)),
        ("3456789TJQ", BOUND, "J - A - 8 Q", 2, (22, -4, -18)),
        ("3456789TQA", "889TTJJQKK", "Q - K A", None, (23, -14, -9)),
        ("3456789TKA", "889TTJJQKK", "K - - A", None, (28, -14, -14)),
        # The breach with the king is not followed at once by the win.
        ("3456789TJQ", "88899TTJKA", "J - K - A - - 888 - - J Q", None, (18, -14, -4)),
        ("3456789TQ2", BOUND, "Q - K 2", None, (-1, 0, 1)),
    ],
)
def test_a_breach_is_a_foul_only_if_it_lets_the_winner_out(
    first_hand, bound_hand, script, offender, net
):
    game = samloc((first_hand, LOW, bound_hand), f"3456789T - - {script}")
    assert (game.ending.offender, game.result.net) == (offender, net)


def test_in_a_foul_each_loser_still_pays_their_own_extras():
    hands = ("3456789TQA", "JJJJ334452", "8899TTQQKA")
    game = samloc(hands, "3456789T - - Q - K A", quads_left=5, fee_percent=10)
    told = [(each.payer, each.chips, game.tell_reason(each, "ABC")) for each in game.payments]
    assert told == [
        (2, 10, "báo 1 foul, for the 10 cards left to B"),
        (1, 4, "played no card (what cóng adds)"),
        (1, 20, "still holds a 2 (thối 2 ×1)"),
        (1, 5, "still holds four of a kind (thối tứ quý ×1)"),
        (2, 9, "9 cards left"),
        (0, 4, "the 10% fee"),
    ]
    assert game.tell(game.log[-1], "ABC") == "A goes out on a báo 1 foul by C"


PLAIN = "3c 4d 5c 7d 8c 9d Jc Qd Kc Kd"
INSTANT_WINS = {
    "ten_straight": "3s 4c 5d 6s 7s 8s 9s Ts Js Qs",
    "four_twos": "2c 2d 2h 2s 3h 4h 5h 7h 8h 9h",
    "one_colour": "3h 4h 5h 6h 6d 8d 9h Jh Qh Ah",
    "three_triples": "6c 6d 6h Tc Td Th Ac Ad Ah As",
    "five_pairs": "6c 6d 6h 6s Tc Td Ac Ad Kh Ks",
}


@pytest.mark.parametrize(("kind", "hand"), INSTANT_WINS.items())
def test_an_instant_win_ends_the_game_at_the_deal(kind, hand):
    game = SamLoc([PLAIN, hand], rules={"instant_win": True, "sam": 8, "fee_percent": 50})
    assert (game.ending.instant_win, game.result.net, game.to_act) == (kind, (-8, 8), ())
    assert game.tell(game.log[-1], "AB").startswith("Ăn trắng: B holds")
    assert not SamLoc([PLAIN, hand]).is_over


@pytest.mark.parametrize(
    ("hands", "options", "winner"),
    [
        (("2222345689", "3456789TJQ"), {}, 1),
        (("333444555K", "2222346789"), {}, 1),
        ((LOW, "888999TTTK"), {}, 1),
        ((LOW, HIGH), {}, 0),
        ((LOW, "345789JQKA", HIGH), {"first": 1}, 2),
        ((LOW, "A23456789T"), {}, 1),
        ((LOW, "A23456789T"), {"low_straights": False}, 0),
        (("333444556K", "6789TJQKA2"), {}, None),
        (("3334455667", "888899JQKA"), {}, None),
    ],
)
def test_the_best_instant_win_and_then_the_earliest(hands, options, winner):
    result = samloc(hands, instant_win=True, **options).result
    assert (result and result.winner) == winner


@pytest.mark.parametrize(("other", "winner"), [("three_triples", 1), ("four_twos", 0)])
def test_one_colour_ranks_between_four_twos_and_three_triples(other, winner):
    red = "3d 4d 5d 7d 8d 9d Jd Qd Kd Kh"
    assert SamLoc([INSTANT_WINS[other], red], rules={"instant_win": True}).result.winner == winner


def test_the_presets():
    standard, popular, village = (
        msgspec.structs.asdict(SamLoc.read_rules(rules, 1)) for rules in SamLoc.presets(1).values()
    )
    assert dict(popular.items() - standard.items()) == {
        "instant_win": True,
        "frozen": 15,
        "chop": 15,
        "twos_left": 5,
        "twos_left_each": True,
        "quads_left": 5,
    }
    assert dict(village.items() - popular.items()) == {
        "chop_chain": "double",
        "foul_pays": "everything",
        "failed_sam_pays": "table",
        "out_on_twos": 20,
        "sam_priority": "order",
        "first_lead": "lowest",
    }


def test_a_seat_needs_enough_for_a_failed_sam():
    assert SamLoc.chips_needed(4, 10, {}) == 600
    assert SamLoc.chips_needed(2, 10, {"sam": 0}) == 10
