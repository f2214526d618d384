from random import Random

import pytest

from chieubai import SamLoc
from chieubai.bots import make_bot
from chieubai.cards import DECK
from tests.games.scenarios import samloc, with_suits, word_for

BOT = make_bot("samloc", "normal")
LOW = "3344556677"


def choice(game):
    return BOT.choose(game.view(game.to_act[0]), Random(0))


@pytest.mark.parametrize(
    ("hand", "rules", "verb"),
    [
        ("3456789TJQ", {}, "declare"),
        ("89TJQKA223", {}, "declare"),
        ("89TJQKA223", {"quad_beats_pair_of_twos": True}, "decline"),
        ("222AAAKKK3", {}, "declare"),
        ("A23456789T", {}, "declare"),
        ("A23456789T", {"low_straights": False}, "decline"),
        ("6789TJQKA2", {}, "decline"),
        ("789TJQKA34", {}, "decline"),
        ("3589JJQK22", {}, "decline"),
    ],
)
def test_it_declares_only_on_a_sure_hand(hand, rules, verb):
    assert choice(SamLoc(with_suits((hand, LOW)), rules=rules)).verb == verb


def test_a_sam_that_it_declares_always_holds():
    rng, declared = Random(1), 0
    strong = [card for card in DECK if card[0] in "TJQKA2"]
    for _ in range(600):
        hand = rng.sample(strong, 10)
        rest = rng.sample([card for card in DECK if card not in hand], 30)
        rules = {"quad_beats_pair_of_twos": rng.random() < 0.5}
        game = SamLoc([hand, *SamLoc.cut_into_hands(rest, 3)], rules=rules)
        if choice(game).verb == "declare":
            declared += 1
            while game.to_act:
                game.apply(game.to_act[0], choice(game))
            assert game.ending.kind == "sam_won"
    assert declared > 20


@pytest.mark.parametrize(
    ("hands", "script", "declarer", "expected"),
    [
        pytest.param(("3456789TKA", "3344556672"), "A", 0, "2", id="blocks a sâm"),
        pytest.param(("3456789JJK", LOW), "", None, "3456789", id="leads its long straight"),
        pytest.param((LOW, "456789TQQK"), "3", None, "K", id="keeps its straight whole"),
        pytest.param(("3456789T42", LOW), "3456789T -", None, "2", id="plays its 2 before last"),
        pytest.param(("3456789TJQ", "3456789QKA"), "3456789T - J", None, "A", id="báo 1"),
        pytest.param(("23456789TK", "JJJJ345789"), "2", None, "JJJJ", id="chops a 2"),
    ],
)
def test_its_choices(hands, script, declarer, expected):
    assert word_for(choice(samloc(hands, script, declarer=declarer))) == expected


def test_among_themselves_bots_never_foul_and_seldom_go_out_on_twos():
    rng, endings = Random(1), []
    for _ in range(200):
        game = SamLoc.deal(rng.randint(2, 4), rng)
        while game.to_act:
            game.apply(game.to_act[0], choice(game))
        endings.append(game.ending)
    assert all(ending.offender is None for ending in endings)
    assert sum(ending.kind == "out_on_twos" for ending in endings) <= 2
