"""What the library tells a bot's writer about cards agrees with how the games are played."""

from itertools import combinations
from random import Random

import pytest

from chieubai import IllegalMoveError, NotationError, SamLoc, SetupError, XiTo, make_bot
from tests.games.random_games import random_rules


def test_each_game_has_its_own_order_of_ranks():
    for game, order in ((SamLoc, "3456789TJQKA2"), (XiTo, "23456789TJQKA")):
        assert [game.rank_of(f"{rank}d") for rank in order] == list(range(13))
    assert SamLoc.rank_of("10♠") == SamLoc.rank_of("Th")


@pytest.mark.parametrize("rules", [None, {"low_straights": False}])
def test_cards_have_a_set_kind_exactly_if_they_can_be_led(rules):
    hands = ["As 2s 3s 3h 3d 3c 4s 5h Kd Qd", "4h 4d 6s 6h 7d 8c 9s 9h Jd Jc"]
    kinds = set()
    for size in range(6):
        for cards in combinations(hands[0].split(), size):
            game = SamLoc(hands, rules=rules)
            game.apply(0, "declare")
            kinds.add(kind := SamLoc.set_kind(cards, rules))
            assert kind == SamLoc.set_kind(" ".join(cards), game.view(0).rules)
            try:
                game.apply(0, " ".join(["play", *cards]))
            except (IllegalMoveError, NotationError):
                assert kind is None
            else:
                assert kind is not None
    assert kinds == {None, "single", "pair", "triple", "quad", "straight"}


def test_the_strongest_hand_wins_the_showdown_under_any_rules():
    rng, caller = Random(1), make_bot("xito", "caller")
    for _ in range(100):
        rules = random_rules("xito", rng, 3, 10)
        game = XiTo.deal(3, rng, stake=10, stacks=[10**6] * 3, rules=rules)
        while game.to_act:
            game.apply(seat := game.to_act[0], caller.choose(game.view(seat), rng))
        view = game.view(None)
        strengths = [XiTo.hand_strength(hand, rules) for hand in game.hands]
        assert strengths.index(max(strengths)) == game.result.winner
        assert [XiTo.hand_kind(hand, view.rules) for hand in game.hands] == [
            seat.hand for seat in view.seats
        ]


@pytest.mark.parametrize(
    ("helper", "arguments", "error", "complaint"),
    [
        (SamLoc.rank_of, ["3"], NotationError, "'3' is not a card"),
        (XiTo.rank_of, [None], NotationError, "None is not a card"),
        (SamLoc.set_kind, [7], NotationError, "7 is not cards"),
        (SamLoc.set_kind, [["3s", 4]], NotationError, "4 is not a card"),
        (SamLoc.set_kind, ["3s 3♠"], SetupError, "3s is given twice"),
        (SamLoc.set_kind, ["3s", {"low_straight": False}], SetupError, "'low_straights'"),
        (SamLoc.set_kind, ["3s", XiTo.read_rules({}, 1)], SetupError, "this game's view.rules"),
        (XiTo.hand_kind, [("??", "Kd")], NotationError, "is not a card"),
        (XiTo.hand_kind, ["2s"], SetupError, "2s is not in this game's 32-card deck"),
        (XiTo.hand_strength, [""], SetupError, "1 to 5 cards, not 0"),
        (XiTo.hand_strength, ["7s 8s 9s Ts Js Qs"], SetupError, "1 to 5 cards, not 6"),
        (make_bot, ["poker", "easy"], SetupError, "the games are samloc, xito"),
        (make_bot, ["xito", "greedy"], SetupError, "the bots are easy, normal"),
    ],
)
def test_bad_input_gets_a_clear_error(helper, arguments, error, complaint):
    with pytest.raises(error, match=complaint):
        helper(*arguments)
