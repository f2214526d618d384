"""Xì tố: policy gradient, with every option of a decision played out on the same cards.

A bonus for keeping options open, which shrinks as training goes on, steers self-play toward a
balanced mix instead of round in circles. Simple players fill some seats, so that the expert also
learns to punish plain mistakes.
"""

from collections.abc import Iterator
from functools import partial
from typing import Final

import numpy as np

from chieubai.bots.compiled import (
    Floats,
    Ints,
    Rng,
    below,
    compiled,
    copy_into,
    count_bits,
    new_rng,
    pick,
    uniform,
)
from chieubai.bots.network import Network
from chieubai.bots.training.learner import Learner
from chieubai.games.xito import bots
from chieubai.games.xito.rules import XiToRules
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.bridge import new_game
from chieubai.games.xito.simulator.equity import ANY, chance
from chieubai.games.xito.simulator.features import INPUTS
from chieubai.games.xito.simulator.policy import (
    OPTIONS,
    UNAVAILABLE,
    Workspace,
    duels_now,
    new_workspace,
    weigh_options,
)

ROUNDS: Final = 1500
WEIGHTS: Final = bots.WEIGHTS

_BATCH: Final = 1024
_SAMPLES_A_ROUND: Final = 4 * _BATCH
_STAKE: Final = 10
_SELF, _RANDOM, _CALLER, _ODDS, _RAISER = range(5)
_STYLE_SHARES: Final = np.array([0.68, 0.03, 0.03, 0.24, 0.02], np.float32)
_WANDERING: Final = 0.08
"""How often the game being walked takes any option, so that rare lines are learnt too."""


def train(rounds: int, seed: int) -> Iterator[Network]:
    """Yields the network after each round."""
    rng, sim_rng = np.random.default_rng(seed), new_rng(seed)
    learner = Learner((INPUTS, 128, 64, OPTIONS), rng)
    workspace = new_workspace(learner.network, words=2)
    inputs = np.zeros((_SAMPLES_A_ROUND, INPUTS), np.float32)
    gains = np.zeros((_SAMPLES_A_ROUND, OPTIONS), np.float32)
    is_open = np.zeros_like(gains)
    tables = np.array([_random_table(rng) for _ in range(4000)])
    for done in range(rounds):
        _play_games(workspace, tables, inputs, gains, is_open, sim_rng)
        left = 1 - done / rounds
        openness, rate = 0.03 + 0.17 * left**3, 1.2e-3 * left + 3e-5
        for rows in rng.permutation(_SAMPLES_A_ROUND).reshape(-1, _BATCH):
            learner.step(inputs[rows], partial(_slope, gains[rows], is_open[rows], openness), rate)
        yield learner.average


def _slope(gains: Floats, is_open: Floats, openness: float, outputs: Floats) -> Floats:
    outputs = np.where(is_open, outputs, np.float32(-1e4))
    outputs -= outputs.max(1, keepdims=True)
    chances = np.exp(np.maximum(outputs, -30)) * is_open
    whole = chances.sum(1, keepdims=True)
    chances /= whole
    worth = gains - openness * (outputs - np.log(whole))
    slope: Floats = -chances * (worth - (chances * worth).sum(1, keepdims=True))
    return slope


def _random_table(rng: np.random.Generator) -> Ints:
    players = int(rng.choice((2, 3, 4, 5, 6), p=(0.5, 0.14, 0.1, 0.16, 0.1)))
    odd = XiToRules(
        min_bet=int(rng.choice((2, 11, 20, 40))),
        limit=int(rng.choice((40, 100, 500, 2000))),
        max_raises=(None, None, 0, 1, 3)[rng.integers(5)],
        checking=rng.random() < 0.5,
        low_straight=rng.random() < 0.5,
        ties="suit" if rng.random() < 0.5 else "ranks",
    )
    choices = (XiToRules(11, 200), XiToRules(10, 200, checking=True), odd)
    stacks = [2000] * players
    if rng.random() < 0.3:
        stacks = [int(20 * 250 ** rng.random()) for _ in stacks]
    return new_game(stacks, choices[rng.choice(3, p=(0.65, 0.2, 0.15))], _STAKE)


@compiled
def _play_games(
    workspace: Workspace, tables: Ints, inputs: Floats, gains: Floats, is_open: Floats, rng: Rng
) -> None:
    """Fill `inputs` with decisions, and `gains` with what each option came to, in pots."""
    game, trial = tables[0].copy(), tables[0].copy()
    styles, options = np.zeros(sim.SEATS, np.int64), np.zeros(OPTIONS, np.int64)
    row, trial_rng = 0, rng.copy()
    while row < len(inputs):
        copy_into(game, tables[below(rng, len(tables))])
        sim.shuffle(game, sim.new_pool(game), rng)
        sim.begin(game)
        for seat in range(game[sim.PLAYERS]):
            styles[seat] = pick(rng, _STYLE_SHARES)
        while game[sim.TURN] != sim.NONE and row < len(inputs):
            seat = game[sim.TURN]
            move = _move_in_style(workspace, game, styles[seat], rng)
            # A crowded table has many decisions, each slow to play out, so only some are used.
            if styles[seat] == _SELF and below(rng, count_bits(game[sim.STILL_IN]) - 1) == 0:
                copy_into(options, workspace.moves)
                copy_into(inputs[row], workspace.inputs)
                unit = game[sim.POT] + sim.to_call(game) + 3 * game[sim.STAKE]
                salt = np.uint64(below(rng, 1 << 30)) * np.uint64(0x2545F4914F6CDD1D)
                for option in range(OPTIONS):
                    is_open[row, option] = options[option] != UNAVAILABLE
                    gains[row, option] = 0
                    if is_open[row, option]:
                        # The same luck for each option makes their differences less noisy.
                        trial_rng[0] = salt
                        copy_into(trial, game)
                        sim.play(trial, options[option])
                        while trial[sim.TURN] != sim.NONE and sim.is_in(trial, seat):
                            style = styles[trial[sim.TURN]]
                            sim.play(trial, _move_in_style(workspace, trial, style, trial_rng))
                        gains[row, option] = sim.outcome(trial, seat) / unit
                if uniform(rng) < _WANDERING:
                    move = options[pick(rng, is_open[row])]
                row += 1
            sim.play(game, move)


@compiled
def _move_in_style(workspace: Workspace, game: Ints, style: int, rng: Rng) -> int:
    if style == _SELF:
        weigh_options(workspace, game, rng)
        return int(workspace.moves[pick(rng, workspace.chances)])
    if style == _RANDOM:
        return sim.random_move(game, rng)
    least, most = sim.raise_range(game)
    stay = 0 if sim.may_stay(game) else least
    if style == _ODDS:
        opponents = game[sim.STILL_IN] ^ 1 << game[sim.TURN]
        to_win = chance(duels_now(workspace, game, rng), ANY, opponents)
        cost = sim.to_call(game) + stay
        if to_win > 0.7 and most:
            return int(max(min(game[sim.POT], most), least))
        return stay if to_win >= cost / (game[sim.POT] + cost) else sim.FOLD
    return most if style == _RAISER else stay
