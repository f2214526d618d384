"""Games of the networks against themselves, and what each network should learn from them.

A game follows one line of public moves, with every down card at once. At each turn the critic
values every option, and the line that is followed corrects its value for that one.
"""

from typing import Final, NamedTuple

import numpy as np

from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.strategy.arrays import Floats, Ints
from chieubai.games.xito.strategy.boards import Boards
from chieubai.games.xito.strategy.features import Inputs
from chieubai.games.xito.strategy.network import Network
from chieubai.games.xito.strategy.policy import (
    OPTIONS,
    UNAVAILABLE,
    Decisions,
    after,
    appraise,
    decide,
    is_over,
)
from chieubai.games.xito.strategy.positions import NOBODY, Positions
from chieubai.games.xito.training.tables import Games, pick

_WANDERING: Final = 0.2
"""How often the line takes any option but a fold, so that rare lines are learnt too."""
_MOST_CORRECTION: Final = 5
_MOST_TRUST: Final = 1.0
_LONGEST_ROUND: Final = 14
_RARE_HANDS: Final = 0.25
"""The share of the lesson that goes evenly to all down cards, likely or not."""


class Lessons(NamedTuple):
    """A row a seat. `targets` are in units, by down card and output, and NaN for no option."""

    hands: Floats
    seats: Floats
    weights: Floats
    targets: Floats


class _Spots(NamedTuple):
    """Positions, with the critic's view of them."""

    positions: Positions
    values: Floats
    inputs: Inputs
    rows: Ints

    def take(self, games: Ints) -> "_Spots":
        return _Spots(self.positions.take(games), self.values[games], self.inputs, self.rows[games])


class _Turn(NamedTuple):
    spots: _Spots
    decisions: Decisions
    values: Floats
    """By game, option, seat and down card."""
    taken: Ints
    chance_taken: Floats
    going_on: Ints


class SelfPlay:
    def __init__(self, actor: Network, critic: Network, rng: np.random.Generator) -> None:
        self._actor, self._critic, self._rng = actor, critic, rng
        self.for_actor: list[Lessons] = []
        self.for_critic: list[Lessons] = []

    def play(self, games: Games) -> None:
        """Each round has as many games as the first: those that go on are dealt more than once."""
        before: tuple[_Spots, Boards] | None = None
        while True:
            boards = games.boards
            start = _Spots(games.positions, *appraise(self._critic, games.positions, boards))
            values, ends = self._play_round(start, boards)
            if before:
                self._teach_critic(*before, _before_the_deal(*before, start, boards, values))
            if boards.cards == HAND_SIZE or not len(ends):
                return
            ends = ends.take(np.resize(self._rng.permutation(len(ends)), len(games.positions)))
            before = _Spots(ends, *appraise(self._critic, ends, boards)), boards
            games = games.deal_on(ends.take(np.arange(len(ends))), self._rng)

    def _play_round(self, start: _Spots, boards: Boards) -> tuple[Floats, Positions]:
        """The values at its start, and the positions that go on to the next."""
        opened = np.flatnonzero(start.positions.turn != NOBODY)
        idle = np.flatnonzero(start.positions.turn == NOBODY)
        spots, turns, ends = start.take(opened), list[_Turn](), [start.positions.take(idle)]
        while len(spots.positions) and len(turns) < _LONGEST_ROUND:
            turn, reached = self._take_turn(spots, boards)
            turns.append(turn)
            is_end = (reached.positions.turn == NOBODY) & ~is_over(reached.positions, boards)
            ends.append(reached.positions.take(np.flatnonzero(is_end)))
            spots = reached.take(turn.going_on)
        values = spots.values
        for turn in reversed(turns):
            values = self._learn_from(turn, boards, values)
        at_start = start.values.copy()
        at_start[opened] = values
        fields = {name: np.concatenate([vars(end)[name] for end in ends]) for name in vars(ends[0])}
        return at_start, Positions(**fields)

    def _take_turn(self, spots: _Spots, boards: Boards) -> tuple[_Turn, _Spots]:
        positions, count = spots.positions, len(spots.positions)
        # The sizes on offer vary, so that every size is somebody's and gets a sound answer.
        sizing = (2 ** self._rng.uniform(-0.5, 0.5, count)).astype(np.float32)
        decisions = decide(self._actor, positions, boards, sizing)
        is_open = decisions.moves != UNAVAILABLE
        games, options = is_open.nonzero()
        moves, likelihoods = decisions.moves[games, options], decisions.mix[games, :, options]
        children = after(positions, games, moves, likelihoods)
        seen = _Spots(children, *appraise(self._critic, children, boards))
        values = np.zeros((count, OPTIONS, *seen.values.shape[1:]), np.float32)
        values[games, options] = seen.values

        any_stay = is_open * np.r_[0, 2, np.ones(OPTIONS - 2)]
        chances = (1 - _WANDERING) * (decisions.inputs.shares[:, None] @ decisions.mix)[:, 0]
        chances += _WANDERING * any_stay / any_stay.sum(1, keepdims=True)
        # A fold that ends the game has nothing to teach.
        chances[:, 0] *= np.where(positions.live.sum(1) == 2, 0.3, 1)
        chances /= chances.sum(1, keepdims=True)
        taken, every = pick(chances, self._rng), np.arange(count)
        reached = seen.take((is_open.cumsum().reshape(is_open.shape) - 1)[every, taken])
        going_on = np.flatnonzero(reached.positions.turn != NOBODY)
        return _Turn(spots, decisions, values, taken, chances[every, taken], going_on), reached

    def _learn_from(self, turn: _Turn, boards: Boards, later: Floats) -> Floats:
        """`later` are the values where the line went on. Returns the values at this turn."""
        positions, (moves, mix, inputs), values = turn.spots.positions, turn.decisions, turn.values
        (every, movers), taken = positions.movers, turn.taken
        surprise = np.zeros_like(values[:, 0])
        surprise[turn.going_on] = later - values[turn.going_on, taken[turn.going_on]]

        own = values[every, :, movers].mT
        weight = np.minimum(1 / turn.chance_taken, _MOST_CORRECTION)
        own[every, :, taken] += weight[:, None] * surprise[every, movers]
        gains = (own - (own * mix).sum(2, keepdims=True)) / inputs.unit[:, None, None]
        gains = np.where(moves[:, None] == UNAVAILABLE, np.float32("nan"), gains)
        unseen = boards.unseen[positions.board]
        self.for_actor.append(
            Lessons(inputs.hands, inputs.seats, _weights(inputs.shares, unseen), gains)
        )

        # How likely each option is to the others, whose own down card the mover cannot hold.
        moving = positions.ranges[every, movers, :, None] * (unseen > 0)[..., None] * mix
        by_others = unseen[:, None] @ moving - moving
        by_others /= by_others.sum(2, keepdims=True)
        likely = by_others.mT[:, :, None].repeat(values.shape[2], 2)
        likely[every, :, movers] = mix.mT
        trust = np.minimum(likely[every, taken] / turn.chance_taken[:, None, None], _MOST_TRUST)
        now: Floats = ((values * likely).sum(1) + trust * surprise).astype(np.float32)
        self._teach_critic(turn.spots, boards, now)
        return now

    def _teach_critic(self, spots: _Spots, boards: Boards, values: Floats) -> None:
        games, seats = spots.positions.live.nonzero()
        inputs = Inputs(*(field[spots.rows[games, seats]] for field in spots.inputs))
        targets = (values[games, seats] - inputs.plain_value) / inputs.unit[:, None]
        weights = _weights(inputs.shares, boards.unseen[spots.positions.board[games]])
        self.for_critic.append(Lessons(inputs.hands, inputs.seats, weights, targets[..., None]))


def _weights(shares: Floats, unseen: Floats) -> Floats:
    even = unseen / unseen.sum(1, keepdims=True)
    weights: Floats = (1 - _RARE_HANDS) * shares + _RARE_HANDS * even
    return weights


def _before_the_deal(
    end: _Spots, old: Boards, start: _Spots, new: Boards, values: Floats
) -> Floats:
    """The values at a round's end, from those after one deal of the next up cards.

    With two players a deal leaves the plain value the same on average, so only the rest of the
    value is taken from it, which has far less noise. Cards were drawn as if none were face down,
    and `fit` weighs that out.
    """
    live, ranges = end.positions.live, end.positions.ranges
    was, now = old.unseen[end.positions.board], new.unseen[start.positions.board]
    count, left = live.sum(1), was.sum(1)

    def mass(unseen: Floats) -> Floats:
        held: Floats = ranges @ unseen[..., None] - ranges * (unseen > 0)[:, None]
        held /= (unseen.sum(1) - 1)[:, None, None]
        return held

    ratios = np.where(live[..., None], mass(now) / mass(was), 1)
    own = now / np.maximum(was, 1) * (left / (left - count))[:, None]
    fit = ratios.prod(1, keepdims=True) / ratios * own[:, None]
    plain_before, plain_after = (
        end.inputs.plain_value[end.rows],
        start.inputs.plain_value[start.rows],
    )
    base = np.where((count == 2)[:, None, None], plain_after, plain_before)
    before: Floats = (plain_before + fit * (values - base)).astype(np.float32)
    return before
