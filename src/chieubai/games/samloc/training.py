"""Sâm lốc: learn what each move is worth from games against itself and against `greedy`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np

from chieubai.bot_kit import network
from chieubai.bot_kit.compiled import Floats, Ints, Rng, below, compiled, new_rng, uniform
from chieubai.bot_kit.learner import Learner
from chieubai.games.samloc import bots
from chieubai.games.samloc.game import SamLoc
from chieubai.games.samloc.rules import POPULAR, VILLAGE, SamLocRules
from chieubai.games.samloc.sets import TWO
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.bridge import new_game
from chieubai.games.samloc.simulator.features import INPUTS, LARGEST_TRAINED_PAYMENT, describe_move
from chieubai.games.samloc.simulator.policy import (
    STAKES_PER_UNIT,
    Workspace,
    evaluate,
    new_workspace,
)

ROUNDS: Final = 4800
WEIGHTS: Final = bots.WEIGHTS

_BATCH: Final = 1024
_SAMPLES_A_ROUND: Final = 16 * _BATCH
_LONGEST_GAME: Final = 250
_TRACE_DECAY: Final = 0.7
_EXPLORING_STAKES: Final = 0.5
_RANDOM_SHARE: Final = 0.02
_GREEDY_SHARES: Final = np.array([0.0, 0.0, 0.5, 1.0, 1.0])


def train(rounds: int, seed: int, path: Path) -> Iterator[None]:
    """Yields after each round, and saves after the last."""
    rng, sim_rng = np.random.default_rng(seed), new_rng(seed)
    learner = Learner((INPUTS, 256, 64, 1), rng)
    workspace = new_workspace(learner.network)
    inputs = np.zeros((_SAMPLES_A_ROUND + _LONGEST_GAME, INPUTS), np.float32)
    targets = np.zeros(len(inputs), np.float32)
    tables = np.array([_random_table(rng) for _ in range(4000)])
    for done in range(rounds):
        _play_games(workspace, tables, inputs, targets, sim_rng)
        rate = 1.5e-3 * (1 - done / rounds) + 2e-5
        for rows in rng.permutation(_SAMPLES_A_ROUND).reshape(-1, _BATCH):
            learner.step(inputs[rows], partial(_slope, targets[rows]), rate)
        yield
    network.save(learner.average, path)


def _slope(stakes: Floats, outputs: Floats) -> Floats:
    return outputs - stakes[:, None] / np.float32(STAKES_PER_UNIT)


def _random_table(rng: np.random.Generator) -> Ints:
    def payment(least: int = 0) -> int:
        return int(rng.integers(least, LARGEST_TRAINED_PAYMENT + 1))

    odd = SamLocRules(
        low_straights=rng.random() < 0.5,
        quad_beats_pair_of_twos=rng.random() < 0.5,
        frozen=payment(10),
        chop=payment(),
        twos_left=payment(),
        twos_left_each=rng.random() < 0.3,
        quads_left=payment() // 2,
        chop_chain=("separate", "double", "last")[rng.integers(3)],
        foul_pays="everything" if rng.random() < 0.5 else "cards",
        out_on_twos=payment() if rng.random() < 0.5 else None,
    )
    choices = (SamLocRules(), SamLoc.read_rules(POPULAR, 1), SamLoc.read_rules(VILLAGE, 1), odd)
    players = int(rng.choice((2, 3, 4, 5), p=(0.15, 0.15, 0.5, 0.2)))
    return new_game(players, choices[rng.choice(4, p=(0.62, 0.1, 0.13, 0.15))])


@compiled
def _play_games(
    workspace: Workspace, tables: Ints, inputs: Floats, targets: Floats, rng: Rng
) -> None:
    """Fill `inputs` with moves made, and `targets` with the stakes that followed them."""
    pool, row = sim.new_pool(), 0
    seats, net_then = np.empty(len(inputs), np.int64), np.empty(len(inputs), np.int64)
    best_value, made_value = np.empty_like(targets), np.empty_like(targets)
    while row < _SAMPLES_A_ROUND:
        game, start = tables[below(rng, len(tables))], row
        sim.deal(game, pool, rng)
        greedy_share, greedy_seats = _GREEDY_SHARES[below(rng, len(_GREEDY_SHARES))], 0
        for seat in range(game[sim.PLAYERS]):
            greedy_seats |= (uniform(rng) < greedy_share) << seat
        # One seat a game also learns what its hand is worth if it declines.
        seat = below(rng, game[sim.PLAYERS])
        greedy_seats &= ~(1 << seat)
        workspace.moves[0], count = sim.DECLINE, 1
        while True:
            move = workspace.moves[0]
            if greedy_seats >> seat & 1:
                move = greedy_move(game, workspace.moves, count)
            elif count > 1 or move == sim.DECLINE:
                best = evaluate(workspace, game, seat, count)
                made = _explore(workspace.values, count, rng)
                move = workspace.moves[made]
                describe_move(game, seat, move, workspace.inputs)
                for column in range(INPUTS):
                    inputs[row, column] = workspace.inputs[column]
                seats[row], net_then[row] = seat, game[sim.NET + seat]
                best_value[row], made_value[row] = workspace.values[best], workspace.values[made]
                row += 1
            if move != sim.DECLINE:
                sim.play(game, move)
            seat = game[sim.TURN]
            if seat == sim.NONE:
                break
            count = sim.list_moves(game, workspace.moves)

        # Q(λ): each move is credited with the best next estimate, plus a fading share of later
        # surprises. That leaves out both the cost of exploring and much of the luck.
        for seat in range(game[sim.PLAYERS]):
            outlook = float(game[sim.NET + seat])
            for earlier in range(row - 1, start - 1, -1):
                if seats[earlier] == seat:
                    targets[earlier] = outlook - net_then[earlier]
                    surprise = targets[earlier] - made_value[earlier]
                    outlook = net_then[earlier] + best_value[earlier] + _TRACE_DECAY * surprise


@compiled
def _explore(values: Floats, count: int, rng: Rng) -> int:
    if uniform(rng) < _RANDOM_SHARE:
        return below(rng, count)
    chosen, highest = 0, -1e9
    for index in range(count):
        noisy = values[index] - _EXPLORING_STAKES * np.log(-np.log(uniform(rng)))
        if noisy > highest:
            chosen, highest = index, noisy
    return chosen


@compiled
def greedy_move(game: Ints, moves: Ints, count: int) -> int:
    """The `greedy` baseline, given the listed moves."""
    seat = game[sim.TURN]
    hand, chosen, best = game[sim.HAND + seat], sim.PASS, -1
    for index in range(count):
        move = moves[index]
        if move == sim.PASS:
            continue
        rest = hand - sim.CARDS[move]
        is_trap = sim.IS_ALL_TWOS[move] if not rest else rest == sim.copies(rest, TWO) << 4 * TWO
        # A straight's strength counts from the low ace, three places below a group's.
        top_rank = sim.STRENGTH[move] - (3 if move >= sim.STRAIGHTS else 0)
        score = 16 * sim.SIZE[move] - top_rank + (0 if is_trap else 1000)
        if score > best and (not is_trap or game[sim.TOP] == sim.NONE):
            chosen, best = move, score
    if chosen < sim.RANKS and game[sim.COUNT + sim.after(game, seat)] == 1:
        return sim.highest_rank(hand)
    return int(chosen)
