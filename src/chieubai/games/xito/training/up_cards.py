"""Which of its first two cards the expert shows, by fictitious play on the critic's values."""

from typing import Final

import numpy as np

from chieubai.games.xito.rules import XiToRules
from chieubai.games.xito.strategy.arrays import Floats
from chieubai.games.xito.strategy.network import Network
from chieubai.games.xito.strategy.policy import appraise
from chieubai.games.xito.strategy.ranks import RankTable, rank_table
from chieubai.games.xito.strategy.weights import shows_key
from chieubai.games.xito.training import tables

_SEATS_A_STEP: Final = 600
_SOFTNESS: Final = 0.04
"""In stakes. Choices that differ by about this much are mixed."""
_RAREST: Final = 0.01


def solve_all(critic: Network, steps: int, rng: np.random.Generator) -> dict[str, Floats]:
    """Four players stand for every table of more than two."""
    return {
        shows_key(deck, players): _solve(
            critic, rank_table(XiToRules(deck=deck)), players, steps, rng
        )
        for deck in (28, 32, 52)
        for players in (2, 4)
    }


def _solve(
    critic: Network, table: RankTable, players: int, steps: int, rng: np.random.Generator
) -> Floats:
    shows = np.full((table.ranks, table.ranks), 0.5, np.float32)
    stacks = np.full((_SEATS_A_STEP // players, players), tables.DEEP)
    worth = np.zeros_like(shows)
    for step in range(steps):
        games, up = tables.first_round(table, stacks, [tables.POPULAR] * len(stacks), shows, rng)
        values = appraise(critic, games.positions, games.boards).values / tables.STAKE
        copies = games.boards.unseen[games.positions.board, None].repeat(players, 1)
        sums, counts = np.zeros_like(shows), np.zeros_like(shows)
        np.add.at(sums, up, values * copies)
        np.add.at(counts, up, copies)
        # A rank that is seldom shown keeps most of its last estimate.
        worth += (sums - counts * worth) / (counts + 10 * min(step, 6) + 1e-9)
        answer = 0.5 + (0.5 - _RAREST) * np.tanh((worth - worth.T) / (2 * _SOFTNESS))
        shows += (answer - shows) * 2 / (step + 6)
    return shows
