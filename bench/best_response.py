"""What a local best response wins from the Xì tố expert, two-handed under the standard rules.

The responder knows the expert's policy and keeps the exact odds of each down card. At each turn
it takes the option that would win most if nobody bet again. What it wins is a lower bound on
what a perfect opponent would. Run `python -m bench.best_response [DEALS]`.
"""

import sys
from statistics import fmean, stdev

import numpy as np

from chieubai import XiTo
from chieubai.bots import network
from chieubai.bots.compiled import compiled, draw, new_rng
from chieubai.games.xito.bots import WEIGHTS
from chieubai.games.xito.bots.expert import WORDS
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.bridge import new_game
from chieubai.games.xito.simulator.equity import fill_unseen, new_card_buffer
from chieubai.games.xito.simulator.policy import (
    OPTIONS,
    UNAVAILABLE,
    expert_move,
    list_options,
    new_workspace,
)
from chieubai.games.xito.simulator.ranges import likelihood

STAKE = 10
RUN_OUTS = 100
NOISE_FLOOR = 0.002
"""The expert's estimates are noisy, so no down card is ever ruled out for good."""


@compiled
def chance_against(game, seat, card, rng):
    pool, size, to_come = new_card_buffer(), 0, 5 - game[sim.STREET]
    for index in range(fill_unseen(game, seat, pool)):
        pool[size] = pool[index]
        size += pool[index] != card
    wins, run_outs = 0, RUN_OUTS if to_come else 1
    for _ in range(run_outs):
        own = game[sim.UP + seat] | 1 << sim.down_card(game, seat)
        theirs = game[sim.UP + 1 - seat] | 1 << card
        for street in range(to_come):
            own |= 1 << draw(rng, pool, 2 * street, size)
            theirs |= 1 << draw(rng, pool, 2 * street + 1, size)
        wins += sim.value(game, own) > sim.value(game, theirs)
    return wins / run_outs


@compiled
def respond(model, game, odds, rng):
    seat, pool, options = game[sim.TURN], new_card_buffer(), np.zeros(OPTIONS, np.int64)
    unseen = pool[: fill_unseen(game, seat, pool)]
    to_win, whole = np.zeros(game[sim.DECK]), 0.0
    for card in unseen:
        to_win[card] = chance_against(game, seat, card, rng)
        whole += odds[card]
    list_options(game, options)
    pot, cost, best, best_gain = game[sim.POT], sim.to_call(game), sim.FOLD, 0.0
    for move in options[1:]:
        if move == UNAVAILABLE:
            continue
        after, gain = game.copy(), 0.0
        if move:
            sim.play(after, move)
        for card in unseen:
            folds = likelihood(model, after, card, sim.FOLD, rng) if move else 0.0
            called = to_win[card] * (pot + move) - (1 - to_win[card]) * (cost + move)
            gain += odds[card] / whole * (folds * pot + (1 - folds) * called)
        if gain > best_gain:
            best, best_gain = move, gain
    return best


@compiled
def play_game(expert, model, game, seat, rng):
    odds, pool = np.ones(game[sim.DECK]), new_card_buffer()
    sim.begin(game)
    while game[sim.TURN] != sim.NONE:
        if game[sim.TURN] == seat:
            move = respond(model, game, odds, rng)
        else:
            move = expert_move(expert, game, rng)
            for card in pool[: fill_unseen(game, seat, pool)]:
                odds[card] *= likelihood(model, game, card, move, rng) + NOISE_FLOOR
        sim.play(game, move)
    return game[sim.NET + seat] / STAKE


def main(deals: int) -> None:
    weights, rng = network.load(WEIGHTS), new_rng(2026)
    expert, model, samples = new_workspace(weights, WORDS), new_workspace(weights, WORDS // 2), []
    game = new_game([200 * STAKE] * 2, XiTo.read_rules({}, STAKE), STAKE)
    pool = sim.new_pool(game)
    for _ in range(deals):
        sim.shuffle(game, pool, rng)
        samples.append(fmean(play_game(expert, model, game.copy(), seat, rng) for seat in (0, 1)))
    interval = 1.96 * stdev(samples) / deals**0.5
    print(f"{fmean(samples):+.2f} ± {interval:.2f} stakes a game over {2 * deals:,} games")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5000)
