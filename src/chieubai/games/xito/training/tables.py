"""The tables that training plays at, and their cards. Suits are left out."""

from typing import Final

import numpy as np

from chieubai.cards import SUITS
from chieubai.games.xito.rules import XiToRules
from chieubai.games.xito.strategy.arrays import Bools, Floats, Ints
from chieubai.games.xito.strategy.boards import Boards, rank_boards
from chieubai.games.xito.strategy.positions import Positions, after_antes
from chieubai.games.xito.strategy.ranks import RankTable

STAKE: Final = 100
DEEP: Final = 200 * STAKE
STANDARD: Final = XiToRules(110, 20 * STAKE)
POPULAR: Final = XiToRules(STAKE, 20 * STAKE, checking=True, choose_upcard=True)


def random_deck(rng: np.random.Generator) -> XiToRules:
    """The rules that all the games of a batch share."""
    return XiToRules(
        deck=(32, 28, 52)[rng.choice(3, p=(0.9, 0.05, 0.05))],
        ties="suit" if rng.random() < 0.05 else "ranks",
    )


def random_rules(rng: np.random.Generator) -> XiToRules:
    kind = rng.random()
    if kind < 0.85:
        return STANDARD if kind < 0.58 else POPULAR
    min_bet = int(rng.choice((20, 101, 101, 200, 400)))
    return XiToRules(
        min_bet=min_bet,
        limit=max(int(200 * 250 ** rng.random()), min_bet),
        max_raises=(None, None, None, 0, 1, 3)[rng.integers(6)],
        checking=rng.random() < 0.5,
        choose_upcard=rng.random() < 0.5,
    )


def random_stacks(games: int, seats: int, rng: np.random.Generator) -> Ints:
    """With more than two seats, at least three are taken."""
    players = rng.integers(min(seats, 3), seats + 1, (games, 1))
    uneven = (4 * STAKE * 125 ** rng.random((games, seats))).astype(np.int64)
    stacks = np.where(rng.random((games, 1)) < 0.25, uneven, DEEP)
    return stacks * (np.arange(seats) < players)


def random_shows(ranks: int, rng: np.random.Generator) -> Floats:
    """Some way of choosing an up card. The expert's own is worked out once it can play."""
    leaning = np.tril(rng.normal(rng.normal(-1, 1), 1, (ranks, ranks)), -1)
    shows: Floats = (1 / (1 + np.exp(leaning.T - leaning))).astype(np.float32)
    return shows


class Games:
    """Positions at the start of a round, with their cards."""

    def __init__(
        self,
        table: RankTable,
        positions: Positions,
        up: Ints,
        unseen: Floats,
        cards: int,
        rng: np.random.Generator,
    ) -> None:
        self.table, self.positions = table, positions
        key = np.column_stack((up * positions.live, unseen.astype(np.int64) @ table.keys))
        _, first, positions.board = np.unique(key, True, True, axis=0)
        self._up = up[first]
        self.boards: Boards = rank_boards(
            table, self._up, positions.live[first], unseen[first], cards
        )
        # Luck stands in for the suits that decide between equal ranks.
        showing = self.boards.showing[positions.board] + rng.random(up.shape) / 2
        positions.open_round(np.where(positions.live, showing, -1).argmax(1))

    def deal_on(self, positions: Positions, rng: np.random.Generator) -> "Games":
        """The next round of positions that have finished this one."""
        unseen = self.boards.unseen[positions.board]
        up = self._up[positions.board] + self.table.keys[_draw(unseen, positions.live, rng)]
        return Games(self.table, positions, up, unseen, self.boards.cards + 1, rng)


def first_round(
    table: RankTable, stacks: Ints, rules: list[XiToRules], shows: Floats, rng: np.random.Generator
) -> tuple[Games, Ints]:
    """Also the rank that each seat shows. `shows` is, by two ranks, the chance of the first."""
    positions = after_antes(stacks, rules, STAKE, table.ranks)
    unseen = np.full((len(stacks), table.ranks), len(SUITS), np.float32)
    first, second = (_draw(unseen, positions.live, rng) for _ in range(2))
    chooses = np.array([each.choose_upcard for each in rules])[:, None]
    swaps = chooses & (rng.random(stacks.shape) > shows[first, second])
    up, down = np.where(swaps, second, first), np.where(swaps, first, second)
    np.add.at(unseen, (np.arange(len(stacks))[:, None], down), positions.live)
    positions.ranges = np.where(chooses[..., None], first_ranges(shows, up), positions.ranges)
    return Games(table, positions, table.keys[up], unseen, 2, rng), up


def first_ranges(shows: Floats, up: Ints) -> Floats:
    ranges: Floats = shows[up] / shows[up].max(-1, keepdims=True)
    return ranges


def pick(weights: Floats, rng: np.random.Generator) -> Ints:
    """A column for each row, in proportion to its weight."""
    sums = weights.cumsum(1, dtype=np.float64)
    picked: Ints = (sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(1)
    return picked


def _draw(unseen: Floats, live: Bools, rng: np.random.Generator) -> Ints:
    """A rank for each live seat, taken out of `unseen`."""
    ranks = np.zeros(live.shape, np.int64)
    for seat in range(live.shape[1]):
        ranks[:, seat] = pick(unseen, rng)
        unseen[np.arange(len(live)), ranks[:, seat]] -= live[:, seat]
    return ranks
