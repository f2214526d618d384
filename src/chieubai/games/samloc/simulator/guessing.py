"""Guesses at the other hands, and what each move is worth over many such guesses."""

from typing import Final

import numpy as np

from chieubai.bots.compiled import Floats, Ints, Rng, compiled, copy_into, draw, uniform
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.policy import Workspace, best_move

_PASSES_BY_CHOICE: Final = 0.35
"""How likely a player is taken to be to pass on a set that they could beat, outside a sâm."""
_TRIES: Final = 20


@compiled
def unseen_pool(game: Ints, seat: int) -> Ints:
    """The rank of each card that the seat has not seen."""
    unseen = 4 * sim.ONES - game[sim.PLAYED] - game[sim.HAND + seat]
    pool, size = np.empty(4 * sim.RANKS, np.int64), 0
    for rank in range(sim.RANKS):
        for _ in range(sim.copies(unseen, rank)):
            pool[size] = rank
            size += 1
    return pool[:size]


@compiled
def guess_hands(world: Ints, seat: int, pool: Ints, passes: Ints, rng: Rng, moves: Ints) -> None:
    """Deal the other seats hands that fit their passes. `moves` is scratch space."""
    by_choice, taken = _PASSES_BY_CHOICE if world[sim.DECLARER] == sim.NONE else 0.0, 0
    for other in range(world[sim.PLAYERS]):
        if other == seat:
            continue
        for _ in range(_TRIES):
            hand, likelihood = 0, 1.0
            for card in range(world[sim.COUNT + other]):
                hand += 1 << 4 * draw(rng, pool, taken + card, len(pool))
            for row in range(len(passes)):
                held, top = hand + passes[row, 2], passes[row, 1]
                if passes[row, 0] == other and sim.list_answers(
                    held, top, world[sim.QUAD_BEATS_PAIR], moves
                ):
                    likelihood *= by_choice
            if uniform(rng) < likelihood:
                break
        world[sim.HAND + other] = hand
        taken += world[sim.COUNT + other]


@compiled
def try_moves(
    workspace: Workspace, game: Ints, seat: int, moves: Ints, passes: Ints, deals: int, rng: Rng
) -> Floats:
    """The seat's stakes after each move, a row a guessed deal, with the network playing on."""
    stakes = np.empty((deals, len(moves)), np.float32)
    world, trial, pool = game.copy(), game.copy(), unseen_pool(game, seat)
    for deal in range(deals):
        guess_hands(world, seat, pool, passes, rng, workspace.moves)
        for index in range(len(moves)):
            copy_into(trial, world)
            if moves[index] != sim.DECLINE:
                sim.play(trial, moves[index])
            while trial[sim.TURN] != sim.NONE:
                sim.play(trial, best_move(workspace, trial))
            stakes[deal, index] = trial[sim.NET + seat] / trial[sim.STAKE]
    return stakes
