"""The moves that the expert chooses among, and how likely it is to make each."""

from math import exp
from typing import Final, NamedTuple

import numpy as np

from chieubai.bots.compiled import Floats, Ints, Rng, clear, compiled, pick, total
from chieubai.bots.network import Network, add_inputs, finish
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.equity import OUTLOOKS, fight_duels, new_card_buffer
from chieubai.games.xito.simulator.features import INPUTS, describe
from chieubai.games.xito.simulator.hands import MOST_CARDS

OPTIONS: Final = 7
"""Fold; stay in as cheaply as can be; raise the minimum, half a pot, a pot, two, the maximum."""
UNAVAILABLE: Final = -2
_POT_SHARES: Final = (0.0, 0.5, 1.0, 2.0, 1e9)
_KEPT_DUELS: Final = 1021
_RAREST: Final = 0.04
"""Training keeps every option alive; in play, those less likely than this are dropped."""


class Workspace(NamedTuple):
    """A network, with room to work in. Recent `duels` are kept, under `stamps` of their cards."""

    network: Network
    inputs: Floats
    sums: Floats
    hidden: Floats
    chances: Floats
    moves: Ints
    duels: Ints
    stamps: Ints
    pool: Ints


def new_workspace(network: Network, words: int) -> Workspace:
    """Each of the `words` is 62 guessed deals behind an estimate of a hand's chances."""
    first, second = network[0].shape[1], network[1].shape[1]
    inputs, sums, hidden, chances = (
        np.zeros(size, np.float32) for size in (INPUTS, first, second, OPTIONS)
    )
    return Workspace(
        network,
        inputs,
        sums,
        hidden,
        chances,
        moves=np.zeros(OPTIONS, np.int64),
        duels=np.zeros((_KEPT_DUELS, OUTLOOKS, sim.SEATS, words), np.int64),
        stamps=np.zeros(_KEPT_DUELS, np.int64),
        pool=new_card_buffer(),
    )


@compiled
def list_options(game: Ints, moves: Ints) -> None:
    """A move for each option, or `UNAVAILABLE` where it is illegal, pointless or a near repeat."""
    least, most = sim.raise_range(game)
    may_stay = sim.may_stay(game)
    moves[0] = UNAVAILABLE if may_stay and not game[sim.PRICE] else sim.FOLD
    moves[1] = last = 0 if may_stay else least
    pot = game[sim.POT] + sim.to_call(game)
    for index, share in enumerate(_POT_SHARES):
        chips = max(int(min(share * pot, most)), least)
        is_new = chips > last and (chips in (most, least) or chips > 1.25 * last)
        moves[2 + index] = chips if is_new else UNAVAILABLE
        last = chips if is_new else last


@compiled
def duels_now(workspace: Workspace, game: Ints, rng: Rng) -> Ints:
    """For the seat whose turn it is. They are fought again only when the cards have changed."""
    seat, stamp = game[sim.TURN], 1 + game[sim.LOW_STRAIGHT] + 2 * game[sim.TIES_BY_SUIT]
    stamp = ((stamp * MOST_CARDS + game[sim.DECK]) * sim.SEATS + seat) * MOST_CARDS
    stamp += sim.down_card(game, seat)
    for other in range(game[sim.PLAYERS]):
        stamp = (stamp * 0x2545F4914F6CDD1D + game[sim.UP + other]) & (1 << 62) - 1
    slot = stamp % _KEPT_DUELS
    duels: Ints = workspace.duels[slot]
    if workspace.stamps[slot] != stamp:
        workspace.stamps[slot] = stamp
        fight_duels(game, seat, duels, workspace.pool, rng)
    return duels


@compiled
def weigh_options(workspace: Workspace, game: Ints, rng: Rng) -> None:
    """Fill `moves`, and `chances` with the network's share for each."""
    chances, moves = workspace.chances, workspace.moves
    list_options(game, moves)
    describe(game, duels_now(workspace, game, rng), workspace.inputs)
    clear(workspace.sums)
    add_inputs(workspace.network[0], workspace.inputs, 0, INPUTS, workspace.sums)
    finish(workspace.network, workspace.sums, workspace.hidden, chances)
    highest = -1e9
    for option in range(OPTIONS):
        if moves[option] != UNAVAILABLE:
            highest = max(highest, chances[option])
    for option in range(OPTIONS):
        chances[option] = 0 if moves[option] == UNAVAILABLE else exp(chances[option] - highest)
    _scale_to_one(chances)


@compiled
def weigh_for_play(workspace: Workspace, game: Ints, rng: Rng) -> None:
    weigh_options(workspace, game, rng)
    for option in range(OPTIONS):
        if workspace.chances[option] < _RAREST:
            workspace.chances[option] = 0
    _scale_to_one(workspace.chances)


@compiled
def expert_move(workspace: Workspace, game: Ints, rng: Rng) -> int:
    weigh_for_play(workspace, game, rng)
    return int(workspace.moves[pick(rng, workspace.chances)])


@compiled
def _scale_to_one(chances: Floats) -> None:
    whole = total(chances)
    for option in range(OPTIONS):
        chances[option] /= whole
