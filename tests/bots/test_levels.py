from random import Random
from statistics import mean, stdev

import pytest

from chieubai import Move, SamLoc, SetupError, XiTo
from chieubai.bots import make_bot
from chieubai.bots.arena import Match, play_deal
from chieubai.games.samloc.bots import WEIGHTS as SAMLOC_WEIGHTS
from chieubai.games.xito.strategy.weights import WEIGHTS as XITO_WEIGHTS
from tests.games.random_games import SETUPS, random_move, twin_of
from tests.games.scenarios import drawing_dead, samloc, with_suits, word_for, xito

LEVELS = ["easy", "normal", "expert"]
BOTS = [
    *[(SamLoc, name) for name in (*LEVELS, "random", "greedy")],
    *[(XiTo, name) for name in (*LEVELS, "random", "caller", "odds", "raiser")],
]
LOW = "3344556677"


@pytest.mark.parametrize(("kind", "name"), BOTS)
def test_a_move_is_legal_and_does_not_depend_on_hidden_cards(kind, name):
    bot, other_bot = make_bot(kind.name, name), make_bot(kind.name, name)
    for seed in range(80):
        rng = Random(seed)
        setup = SETUPS[kind](rng)
        game = kind(**setup)
        while game.to_act:
            view = game.view(rng.choice(game.to_act))
            move = bot.choose(view, Random(seed))
            if rng.random() < 0.2 and (twin := twin_of(game, setup, view.seat, rng)):
                assert other_bot.choose(twin.view(view.seat), Random(seed)) == move
            # Random moves lead to positions that the bot would not reach by itself.
            game.apply(view.seat, move if rng.random() < 0.7 else random_move(view.moves, rng))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "names", "deals", "rules"),
    [
        ("samloc", ("easy", "random"), 200, {}),
        ("samloc", ("normal", "easy", "easy"), 200, {}),
        ("samloc", ("expert", "easy", "easy", "easy"), 100, {}),
        ("samloc", ("expert", "easy", "easy", "easy", "easy"), 60, SamLoc.presets(10)["village"]),
        ("xito", ("normal", "easy"), 1500, {}),
        ("xito", ("expert", "caller"), 100, {}),
        ("xito", ("expert", "caller"), 100, {"deck": 52, "suits": "hearts"}),
        ("xito", ("expert", "raiser"), 400, {}),
    ],
)
def test_the_stronger_bot_clearly_wins(game, names, deals, rules):
    """It wins by two standard errors, which fewer deals make harder to do."""
    stakes = [play_deal(Match(game, names, 7, rules), deal).stakes[0] for deal in range(deals)]
    assert mean(stakes) > 2 * stdev(stakes) / deals**0.5


def choice(name, game, seed=0):
    return make_bot(game.name, name).choose(game.view(game.to_act[0]), Random(seed))


@pytest.mark.parametrize(
    ("hand", "rules", "verb"),
    [
        ("3456789TJQ", {}, "declare"),
        ("3456789T22", {}, "declare"),
        ("456789AAA3", {}, "declare"),
        ("456789AAA3", {"sam": 1}, "decline"),
        ("3589JJQK22", {}, "decline"),
    ],
)
def test_the_expert_declares_when_it_pays(hand, rules, verb):
    game = SamLoc(with_suits((hand, "3456789TJQ")), first=1, rules=rules)
    assert choice("expert", game).verb == verb


@pytest.mark.parametrize(
    ("hands", "script", "expected"),
    [
        pytest.param(("3456789T42", LOW), "3456789T -", "2", id="plays its 2 before last"),
        pytest.param(("23456789TK", "JJJJ345789"), "2", "JJJJ", id="chops a 2"),
        pytest.param(("3456789TJQ", "3456789QKA"), "3456789T - J", "A", id="báo 1"),
    ],
)
def test_the_experts_choices(hands, script, expected):
    assert word_for(choice("expert", samloc(hands, script))) == expected


@pytest.mark.parametrize(
    ("hands", "script", "expected"),
    [
        pytest.param(("345777JQK9", LOW[:-2] + "88"), "", "345", id="longest, then lowest"),
        pytest.param(("456789TJ22", LOW), "", "456789T", id="does not leave only 2s"),
        pytest.param(("3456789TJQ", "3456789QKA"), "3456789T - J", "A", id="highest at báo 1"),
    ],
)
def test_greedy_is_as_defined(hands, script, expected):
    assert word_for(choice("greedy", samloc(hands, script))) == expected


def test_the_xito_baselines_are_as_defined():
    assert choice("caller", xito([500, 500])) == Move("bet", chips=11)
    assert choice("odds", xito([500, 500])) == Move("bet", chips=20)
    assert choice("odds", drawing_dead("bet 11")) == Move("fold")


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in (SAMLOC_WEIGHTS, XITO_WEIGHTS)) < 5_000_000


def test_an_unknown_bot_is_refused_by_name():
    with pytest.raises(SetupError, match="unknown bot 'wizard'; the bots are easy, normal"):
        make_bot("xito", "wizard")
    with pytest.raises(SetupError, match="unknown game 'poker'"):
        make_bot("poker", "normal")
