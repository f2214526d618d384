"""The house rules that make up the village preset."""

from itertools import product
from random import Random

import pytest

from chieubai import SamLoc
from tests.games.scenarios import paid, refusal, samloc, samloc_move, with_suits

CHAIN = ("23456789AK", "TTTT334455", "JJJJ667788", "QQQQ99AAKK")
THREE_CHOPS = "2 TTTT JJJJ QQQQ"


def told(game, last):
    return [game.tell(event, "ABCDE") for event in game.log[-last:]]


@pytest.mark.parametrize(
    ("chain", "payments"),
    [
        ("separate", [(0, 1, 20, "chop"), (1, 2, 20, "chop"), (2, 3, 20, "chop")]),
        ("double", [(0, 1, 20, "chop"), (1, 2, 40, "chop_doubled"), (2, 3, 80, "chop_doubled")]),
        (
            "last",
            [
                (0, 1, 20, "chop"),
                (1, 0, 20, "chop_returned"),
                (1, 2, 40, "chop_stacked"),
                (2, 1, 40, "chop_returned"),
                (2, 3, 60, "chop_stacked"),
            ],
        ),
    ],
)
def test_a_chain_of_three(chain, payments):
    game = samloc(CHAIN, THREE_CHOPS, chop_chain=chain)
    assert paid(game) == payments
    places = [event.count for event in game.log if event.kind == "chop"]
    assert places == ([0, 0, 0] if chain == "separate" else [1, 2, 3])


def test_a_short_payer_changes_what_is_given_back_but_not_what_is_due():
    stacks = [5, 100, 100, 100]
    doubled = samloc(CHAIN, "2 TTTT JJJJ", chop_chain="double", stacks=stacks)
    assert [(each.chips, each.owed) for each in doubled.payments] == [(5, 20), (40, 40)]
    stacked = samloc(CHAIN, "2 TTTT JJJJ", chop_chain="last", stacks=stacks)
    assert stacked.view(None).stacks == (5, 60, 140, 100)
    assert told(stacked, 2) == ["B gives 5 back to A", "Chặt: C takes 40 from B"]


@pytest.mark.parametrize("chain", ["double", "last"])
def test_a_new_round_starts_a_new_chain_and_a_led_quad_is_no_chop(chain):
    hands = ("23456789AK", "TTTTJJJJ34", "QQQQ667788")
    game = samloc(hands, "2 TTTT - - JJJJ QQQQ", chop_chain=chain)
    assert paid(game) == [(0, 1, 20, "chop"), (1, 2, 20, "chop")]


FOUL_HANDS = ("3456789TJK", "2QQQQ34567", "34589TJAA2")
FOUL = "3456789T - - J - A - 3 K"


def test_the_offender_pays_for_the_village_loser_by_loser():
    rules = {"foul_pays": "everything", "quads_left": 5}
    game = samloc(FOUL_HANDS, FOUL, **rules)
    assert [(each.payer, each.chips, each.reason, each.for_seat) for each in game.payments] == [
        (2, 10, "foul", 1),
        (2, 4, "frozen_extra", 1),
        (2, 20, "twos_left", 1),
        (2, 5, "quads_left", 1),
        (2, 8, "cards_left", None),
        (2, 20, "twos_left", None),
    ]
    assert game.tell_reason(game.payments[2], "ABC").startswith("đền làng, since B still holds a 2")
    # What a short offender cannot pay does not fall back on the others.
    assert samloc(FOUL_HANDS, FOUL, stacks=[0, 99, 12], **rules).result.net == (12, 0, -12)


@pytest.mark.parametrize(("price", "net"), [(None, (0, 0)), (0, (0, 0)), (7, (-7, 7))])
def test_going_out_on_twos_has_a_fixed_price_only_outside_a_sam(price, net):
    hands, script = ("3456789TJ2", "3344556677"), "3456789TJ - 2"
    assert samloc(hands, script, out_on_twos=price).result.net == net
    assert samloc(hands, script, out_on_twos=price, declarer=0).result.net == (-20, 20)


def by_order(answers, first):
    game = SamLoc(with_suits(CHAIN), first=first, rules={"sam_priority": "order"})
    for seat, declares in answers:
        game.apply(seat, "declare" if declares else "decline")
    return game


def test_the_earliest_claim_from_the_first_lead_has_the_sam_whoever_was_quickest():
    for claims, first in product(product((False, True), repeat=4), range(4)):
        game = by_order(Random(first).sample(list(enumerate(claims)), 4), first)
        order = [(first + step) % 4 for step in range(4)]
        declarer = next((seat for seat in order if claims[seat]), None)
        assert game.view(None).declarer == declarer
        assert game.to_act == (first if declarer is None else declarer,)
        assert [(event.seat, event.kind) for event in game.log[4:]] == [
            (seat, "declare" if seat == declarer else "outranked" if claims[seat] else "decline")
            for seat in order
        ]


def test_an_answer_is_secret_and_final_until_all_have_answered():
    declared, declined = (by_order([(2, answer), (0, False)], 0) for answer in (True, False))
    for viewer in (None, 0, 1, 3):
        assert declared.view(viewer) == declined.view(viewer)
    assert (declared.view(2).has_declared, declined.view(2).has_declared) == (True, False)
    assert refusal(declared, "decline", 2).startswith("already_answered")
    assert "until all have declared or declined" in refusal(declared, "pass", 1)


def test_an_outranked_claim_owes_nothing():
    game = by_order([(1, True), (0, True), (2, False), (3, False)], 0)
    for word in ("3", "4"):
        game.apply(game.to_act[0], samloc_move(game, word))
    assert game.result.net == (-60, 60, 0, 0)


@pytest.mark.parametrize(
    ("lowest", "leader"),
    [
        (("3h", "3d", "3c"), 2),
        (("3c", "3s", "3d"), 1),
        (("4s", "2s", "3h"), 2),
        (("Ah", "2s", "2c"), 0),
    ],
)
def test_the_lowest_card_leads_unless_the_last_winner_is_playing(lowest, leader):
    hands, rules = [["2h", card] for card in lowest], {"first_lead": "lowest"}
    assert SamLoc.first_lead(hands, rules, None) == leader
    assert SamLoc.first_lead(hands, rules, 0) == 0
    assert SamLoc.first_lead(hands, {}, None) is None


def test_a_deal_works_out_the_first_lead_unless_it_is_given():
    rules, firsts = {"first_lead": "lowest"}, set()
    for seed in range(30):
        game = SamLoc.deal(5, Random(seed), rules=rules)
        firsts.add(first := game.view(None).first)
        assert "3s" in game.hands[first] or all("3s" not in hand for hand in game.hands)
        assert SamLoc.deal(5, Random(seed), rules=rules, first=0).view(None).first == 0
        assert SamLoc.deal(5, Random(seed)).view(None).first == 0
    assert len(firsts) == 5
