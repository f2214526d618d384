"""Which down cards fit a seat's betting, and what each move is worth over many such guesses."""

from typing import Final

import numpy as np

from chieubai.bots.compiled import Floats, Ints, Rng, compiled, copy_into, draw, pick, total
from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.equity import fill_unseen, new_card_buffer
from chieubai.games.xito.simulator.policy import (
    OPTIONS,
    UNAVAILABLE,
    Workspace,
    expert_move,
    weigh_for_play,
)

_PEOPLE_STRAY: Final = 0.15
"""Added to every likelihood when reading a player who need not be the expert."""
_MOVES_READ: Final = 100
"""Only the latest count as evidence, so that a war of raises costs no more than a real game."""


@compiled
def likelihood(workspace: Workspace, game: Ints, card: int, move: int, rng: Rng) -> float:
    """That the expert would make this move, or its nearest option, with this down card."""
    place = sim.HANDS + game[sim.TURN] * HAND_SIZE
    real, game[place] = game[place], card
    weigh_for_play(workspace, game, rng)
    game[place] = real
    nearest, distance = 1, 1e30
    for option in range(OPTIONS):
        offered = workspace.moves[option]
        if (
            offered != UNAVAILABLE
            and (offered > 0) == (move > 0)
            and abs(offered - move) < distance
        ):
            nearest, distance = option, abs(offered - move)
    return float(workspace.chances[nearest])


@compiled
def read_ranges(workspace: Workspace, game: Ints, moves: Ints, seat: int, rng: Rng) -> Floats:
    """Play the moves on `game`, and return a weight for each seat's each possible down card."""
    ranges, end = np.zeros((sim.SEATS, game[sim.DECK]), np.float32), game.copy()
    for move in moves:
        sim.play(end, move)
    pool = new_card_buffer()
    unseen = pool[: fill_unseen(end, seat, pool)]
    for other in range(game[sim.PLAYERS]):
        for card in unseen:
            ranges[other, card] = 1
    for index in range(len(moves)):
        move, mover = moves[index], game[sim.TURN]
        if len(moves) - index <= _MOVES_READ and mover != seat and sim.is_in(end, mover):
            whole = total(ranges[mover])
            for card in unseen:
                fit = likelihood(workspace, game, card, move, rng) + _PEOPLE_STRAY
                ranges[mover, card] *= fit / whole
        sim.play(game, move)
    return ranges


@compiled
def guess_cards(world: Ints, seat: int, ranges: Floats, pool: Ints, rng: Rng) -> None:
    """Give the others down cards from their ranges, and everybody the cards still to come."""
    taken, weights = 0, np.empty(world[sim.DECK], np.float32)
    for other in range(world[sim.PLAYERS]):
        if other != seat and sim.is_in(world, other):
            for card in range(len(weights)):
                weights[card] = 0 if taken >> card & 1 else ranges[other, card]
            card = pick(rng, weights)
            world[sim.HANDS + other * HAND_SIZE] = card
            taken |= 1 << card
    size = 0
    for index in range(fill_unseen(world, seat, pool)):
        pool[size] = pool[index]
        size += not taken >> pool[index] & 1
    drawn = 0
    for other in range(world[sim.PLAYERS]):
        if sim.is_in(world, other):
            for street in range(world[sim.STREET], HAND_SIZE):
                world[sim.HANDS + other * HAND_SIZE + street] = draw(rng, pool, drawn, size)
                drawn += 1


@compiled
def try_moves(
    workspace: Workspace, game: Ints, ranges: Floats, moves: Ints, deals: int, rng: Rng
) -> Floats:
    """The mover's stakes after each move, a row a guessed deal, with the expert playing on."""
    stakes, seat = np.empty((deals, len(moves)), np.float32), game[sim.TURN]
    world, trial, pool = game.copy(), game.copy(), new_card_buffer()
    for deal in range(deals):
        guess_cards(world, seat, ranges, pool, rng)
        for index in range(len(moves)):
            copy_into(trial, world)
            sim.play(trial, moves[index])
            while trial[sim.TURN] != sim.NONE and sim.is_in(trial, seat):
                sim.play(trial, expert_move(workspace, trial, rng))
            stakes[deal, index] = sim.outcome(trial, seat) / trial[sim.STAKE]
    return stakes
