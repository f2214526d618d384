"""Xì tố between players who seldom fold. They reach large pots, with hands of every kind."""

from random import Random

from chieubai import XiTo
from tests.games.random_games import xito_setup


def wild_turns(games):
    """Each game at each of its turns, with the mover's view."""
    for seed in range(games):
        rng = Random(seed)
        game = XiTo(**xito_setup(rng)) if seed % 2 else XiTo.deal(2, rng, stacks=[200] * 2)
        while game.to_act:
            view = game.view(game.to_act[0])
            yield game, view
            move = view.moves[-1] if rng.random() < 0.25 else view.moves[rng.random() < 0.95]
            size = rng.randint(move.chips, move.max_chips)
            game.apply(view.seat, move.sized(size) if size else move)
