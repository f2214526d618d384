"""What moves are worth, measured on guesses at the hidden cards."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chieubai.bot_kit import network
from chieubai.bot_kit.compiled import Floats, Ints
from chieubai.contract.moves import Move
from chieubai.games.samloc.bots import WEIGHTS
from chieubai.games.samloc.bots.sam import SamPlanner, worth_of_sam
from chieubai.games.samloc.game import DECLARE
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.bridge import code_of, game_from, guess_deals
from chieubai.games.samloc.simulator.guessing import can_beat
from chieubai.games.samloc.simulator.policy import new_workspace, play_out
from chieubai.games.samloc.view import SamLocView

DEALS: Final = 1500


class Value(NamedTuple):
    """In stakes from here on, each with its standard error.

    `loss` is against the first of the moves. Both are tried on the same deals, so its error is
    often far below theirs.
    """

    stakes: float
    error: float
    loss: float
    loss_error: float


def value_moves(
    view: SamLocView, moves: Sequence[Move], rng: Random, deals: int = DEALS
) -> list[Value]:
    """Outside a sâm this plays every deal out, which is too slow without the compiler."""
    hands = guess_deals(view, deals, rng)
    outcomes = [_outcomes(view, move, hands).astype(np.float64) for move in moves]
    return [Value(*_mean(each), *_mean(outcomes[0] - each)) for each in outcomes]


def _mean(samples: NDArray[np.float64]) -> tuple[float, float]:
    return float(samples.mean()), float(samples.std(ddof=1) / len(samples) ** 0.5)


def _outcomes(view: SamLocView, move: Move, hands: Ints) -> Floats:
    assert view.seat is not None
    if move == DECLARE or view.declarer == view.seat:
        holds = SamPlanner(view, hands).holds(None if move == DECLARE else move)
        return np.where(holds, worth_of_sam(view, 1), worth_of_sam(view, 0)).astype(np.float32)
    if view.declarer is not None:
        return _against_a_sam(view, move, hands)
    workspace = new_workspace(network.load(WEIGHTS))
    return play_out(workspace, game_from(view), view.seat, code_of(move), hands)


def _against_a_sam(view: SamLocView, move: Move, hands: Ints) -> Floats:
    """A set that gets past everybody is taken to win the sâm.

    The declarer chose this hand, so a guess at the rest of it would be far too weak to play on.
    """
    assert view.seat is not None and view.declarer is not None
    game, players, seat = game_from(view), len(view.counts), view.seat

    def blocked_by(blocker: int) -> float:
        ended = game.copy()
        sim.pay_for_failed_sam(ended, blocker)
        return float(ended[sim.NET + seat] / view.stake)

    if move.cards:
        return np.full(hands.shape[1], blocked_by(seat), np.float32)
    price = min(view.rules.sam, game[sim.STACK + seat] / view.stake)
    stakes = np.full(hands.shape[1], -price, np.float32)
    for step in range(1, (view.declarer - seat) % players):
        later = (seat + step) % players
        stakes[can_beat(game, hands[later], game[sim.TOP])] = blocked_by(later)
    return stakes
