"""Trains the Xì tố expert by self-play alone."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np

from chieubai.bot_kit.adam import Adam
from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.strategy import weights
from chieubai.games.xito.strategy.policy import OPTIONS
from chieubai.games.xito.strategy.ranks import rank_table
from chieubai.games.xito.training import learning, tables, up_cards
from chieubai.games.xito.training.self_play import SelfPlay

ROUNDS: Final = 1000
WEIGHTS: Final = weights.WEIGHTS

_GAMES_BY_SEATS: Final = {2: 400, 6: 48}


def train(rounds: int, seed: int, path: Path) -> Iterator[None]:
    """Yields after each round, and saves after the last."""
    rng = np.random.default_rng(seed)
    actor = Adam(learning.new_network((160, 128, 64, OPTIONS), rng))
    critic = Adam(learning.new_network((112, 64, 32, 1), rng))
    for done in range(rounds):
        deck, lessons = tables.random_deck(rng), SelfPlay(actor.weights, critic.weights, rng)
        table = rank_table(deck)
        shows = tables.random_shows(table.ranks, rng)
        for seats, usual in _GAMES_BY_SEATS.items():
            # The full deck is slow to play.
            games = usual // 2 if deck.deck == 52 else usual
            stacks = tables.random_stacks(games, min(seats, deck.deck // HAND_SIZE), rng)
            rules = [tables.random_rules(rng) for _ in stacks]
            lessons.play(tables.first_round(table, stacks, rules, shows, rng)[0])
        left = 1 - done / rounds
        rate, actor_slope = 0.02 + left, partial(learning.actor_slope, 0.006 + 0.05 * left**4)
        learning.study(critic, lessons.for_critic, learning.critic_slope, 1.5e-3 * rate, rng)
        learning.study(actor, lessons.for_actor, actor_slope, 8e-4 * rate, rng)
        yield
    chosen = up_cards.solve_all(critic.average, rounds // 10 + 1, np.random.default_rng(seed))
    weights.save(weights.Weights(actor.average, critic.average, chosen), path)
