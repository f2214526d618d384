"""Choosing a move by the network's estimate of the stakes that it leads to."""

from typing import Final, NamedTuple

import numpy as np

from chieubai.bots.compiled.core import Floats, Ints, clear, compiled, copy_into
from chieubai.bots.compiled.network import Network, add_inputs, finish
from chieubai.bots.compiled.samloc import sim
from chieubai.bots.compiled.samloc.features import (
    INPUTS,
    SHARED,
    describe_move,
    describe_situation,
)

STAKES_PER_UNIT: Final = 20.0


class Mind(NamedTuple):
    """A network, with room to work in."""

    network: Network
    inputs: Floats
    shared_sums: Floats
    sums: Floats
    hidden: Floats
    output: Floats
    moves: Ints
    values: Floats


def new_mind(network: Network) -> Mind:
    first, second = network[0].shape[1], network[1].shape[1]
    inputs, shared, sums, hidden, output, values = (
        np.zeros(size, np.float32) for size in (INPUTS, first, first, second, 1, sim.MOVES)
    )
    return Mind(
        network, inputs, shared, sums, hidden, output, np.zeros(sim.MOVES, np.int64), values
    )


@compiled
def evaluate(mind: Mind, game: Ints, seat: int, count: int) -> int:
    """Put the stakes that each of the first `count` `moves` is worth in `values`.

    Returns the index of the best.
    """
    describe_situation(game, seat, mind.inputs)
    clear(mind.shared_sums)
    add_inputs(mind.network[0], mind.inputs, 0, SHARED, mind.shared_sums)
    best = 0
    for index in range(count):
        describe_move(game, seat, mind.moves[index], mind.inputs)
        copy_into(mind.sums, mind.shared_sums)
        add_inputs(mind.network[0], mind.inputs, SHARED, INPUTS, mind.sums)
        finish(mind.network, mind.sums, mind.hidden, mind.output)
        mind.values[index] = mind.output[0] * STAKES_PER_UNIT
        if mind.values[index] > mind.values[best]:
            best = index
    return best


@compiled
def best_move(mind: Mind, game: Ints) -> int:
    """For a game without a declarer."""
    seat, count = game[sim.TURN], sim.list_moves(game, mind.moves)
    for index in range(count):
        move = mind.moves[index]
        goes_out = move != sim.PASS and sim.SIZE[move] == game[sim.COUNT + seat]
        if count == 1 or (goes_out and not sim.IS_ALL_TWOS[move]):
            return int(move)
    return int(mind.moves[evaluate(mind, game, seat, count)])
