"""What holds for the normal bot of every game."""

from random import Random
from statistics import mean, stdev

import pytest

from chieubai import SamLoc, SetupError, XiTo
from chieubai.bots import make_bot
from tests.games.random_games import SETUPS, random_move


@pytest.mark.parametrize("kind", [SamLoc, XiTo])
def test_it_moves_legally_from_any_position_under_any_rules(kind):
    bot = make_bot(kind.name, "normal")
    for seed in range(150):
        rng = Random(seed)
        game = kind(**SETUPS[kind](rng))
        while game.to_act:
            view = game.view(rng.choice(game.to_act))
            # Random moves lead to positions that the bot would not reach by itself.
            move = bot.choose(view, rng) if rng.random() < 0.7 else random_move(view.moves, rng)
            game.apply(view.seat, move)
        assert game.is_over


def play_evenly_at_random(view, rng):
    move = rng.choice([move for move in view.moves if move.verb != "declare"])
    return move.sized(rng.randint(move.chips, move.max_chips)) if move.chips else move


@pytest.mark.parametrize(
    ("kind", "players", "deals"),
    [(SamLoc, 2, 100), (SamLoc, 4, 100), (XiTo, 2, 600), (XiTo, 5, 900)],
)
def test_it_clearly_beats_random_play(kind, players, deals):
    bot, rng, winnings = make_bot(kind.name, "normal"), Random(1), []
    for deal in range(deals):
        game = kind.deal(players, rng, stacks=[200] * players, first=deal % players)
        while game.to_act:
            seat = game.to_act[0]
            choose = play_evenly_at_random if seat else bot.choose
            game.apply(seat, choose(game.view(seat), rng))
        winnings.append(game.result.net[0])
    assert mean(winnings) > 3 * stdev(winnings) / deals**0.5


def test_an_unknown_bot_is_refused_by_name():
    with pytest.raises(SetupError, match="unknown bot 'wizard'; the bots are normal"):
        make_bot("xito", "wizard")
    with pytest.raises(SetupError, match="unknown game 'poker'"):
        make_bot("poker", "normal")
