"""Choosing a move by the network's estimate of the stakes that it leads to."""

from typing import Final, NamedTuple

import numpy as np

from chieubai.bot_kit.compiled import Floats, Ints, clear, compiled, copy_into
from chieubai.bot_kit.network import Network, add_inputs, finish
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.features import (
    INPUTS,
    SHARED,
    describe_move,
    describe_situation,
)

STAKES_PER_UNIT: Final = 20.0


class Workspace(NamedTuple):
    """A network, with room to work in."""

    network: Network
    inputs: Floats
    shared_sums: Floats
    sums: Floats
    hidden: Floats
    output: Floats
    moves: Ints
    values: Floats


def new_workspace(network: Network) -> Workspace:
    first, second = network[0].shape[1], network[1].shape[1]
    inputs, shared, sums, hidden, output, values = (
        np.zeros(size, np.float32) for size in (INPUTS, first, first, second, 1, sim.MOVES)
    )
    return Workspace(
        network, inputs, shared, sums, hidden, output, np.zeros(sim.MOVES, np.int64), values
    )


@compiled
def evaluate(workspace: Workspace, game: Ints, seat: int, count: int) -> int:
    """Put the stakes that each of the first `count` `moves` is worth in `values`.

    Returns the index of the best.
    """
    describe_situation(game, seat, workspace.inputs)
    clear(workspace.shared_sums)
    add_inputs(workspace.network[0], workspace.inputs, 0, SHARED, workspace.shared_sums)
    best = 0
    for index in range(count):
        describe_move(game, seat, workspace.moves[index], workspace.inputs)
        copy_into(workspace.sums, workspace.shared_sums)
        add_inputs(workspace.network[0], workspace.inputs, SHARED, INPUTS, workspace.sums)
        finish(workspace.network, workspace.sums, workspace.hidden, workspace.output)
        workspace.values[index] = workspace.output[0] * STAKES_PER_UNIT
        if workspace.values[index] > workspace.values[best]:
            best = index
    return best


@compiled
def best_move(workspace: Workspace, game: Ints) -> int:
    """For a game without a declarer."""
    seat, count = game[sim.TURN], sim.list_moves(game, workspace.moves)
    for index in range(count):
        move = workspace.moves[index]
        goes_out = move != sim.PASS and sim.SIZE[move] == game[sim.COUNT + seat]
        if count == 1 or (goes_out and not sim.IS_ALL_TWOS[move]):
            return int(move)
    return int(workspace.moves[evaluate(workspace, game, seat, count)])


@compiled
def play_out(workspace: Workspace, game: Ints, seat: int, move: int, hands: Ints) -> Floats:
    """The seat's stakes after the move, for each column of `hands`, with the network playing on."""
    stakes, trial = np.empty(hands.shape[1], np.float32), game.copy()
    for deal in range(len(stakes)):
        copy_into(trial, game)
        for each in range(len(hands)):
            trial[sim.HAND + each] = hands[each, deal]
        if move != sim.DECLINE:
            sim.play(trial, move)
        while trial[sim.TURN] != sim.NONE:
            sim.play(trial, best_move(workspace, trial))
        stakes[deal] = trial[sim.NET + seat] / trial[sim.STAKE]
    return stakes
