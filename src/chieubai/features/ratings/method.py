"""The arithmetic of ratings, as docs/maintainers/rating-method.md describes it.

Amounts are in stakes.
"""

from collections.abc import Mapping, Sequence
from itertools import permutations
from math import log1p, sqrt
from typing import Final

from msgspec import Struct

EVEN: Final = 1000
POINTS_A_STAKE: Final = 20

_EVEN_GAMES: Final = 30
"""Everybody starts as if they had broken even over so many games."""
_HALVING_GAMES: Final = 10
"""After so many games against one opponent, the next adds half a game's weight."""
_TOP_ALLOWANCE: Final = 3
"""The most frequent opponent outweighs all the others together by at most so many games."""
_LARGEST_STEP: Final = 1.0
"""About the most that an unusual amount may move a strength."""
_USUAL_SWINGS: Final = 6
"""An amount is unusual beyond so many times the player's root mean square."""
_QUIET_GAMES: Final = 5
"""Added to that mean, so that a first large pot does not make itself usual."""


class Pairing(Struct, gc=False):
    """One player's games against one opponent. A game is shared among its opponents."""

    games: float = 0.0
    margin: float = 0.0
    """The sum of what the player did better than the opponent, by the same shares."""
    opponent_strength: float = 0.0
    """As it was when they last met."""

    @property
    def weight(self) -> float:
        return _HALVING_GAMES * log1p(self.games / _HALVING_GAMES)

    @property
    def total(self) -> float:
        """The strength that these games suggest, times their weight.

        They share the weight equally, so that the luck of the first few evens out too.
        """
        return self.games and self.weight * (self.margin / self.games + self.opponent_strength)


class Estimate(Struct, gc=False):
    """Sums over a player's pairings, so that a game costs the same however many there are."""

    games: int = 0
    weight: float = 0.0
    total: float = 0.0
    top_weight: float = 0.0
    """Of the heaviest pairing, like `top_total`."""
    top_total: float = 0.0
    squares: float = 0.0
    """Of the margins, by their shares."""

    @property
    def strength(self) -> float:
        """The stakes won a game against opponents who break even."""
        excess = self._excess
        dropped = excess and self.top_total * excess / self.top_weight
        return (self.total - dropped) / (_EVEN_GAMES + self.weight - excess)

    @property
    def rating(self) -> int:
        return round(EVEN + POINTS_A_STAKE * self.strength)

    @property
    def usual_amount(self) -> float:
        """A fixed limit would for ever forgive those who win small pots and lose large ones."""
        return _USUAL_SWINGS * sqrt(self.squares / (self.games + _QUIET_GAMES))

    @property
    def _excess(self) -> float:
        others = self.weight - self.top_weight
        return max(0.0, self.top_weight - others - _TOP_ALLOWANCE)

    def add(
        self, pairing: Pairing, share: float, margin: float, opponent_strength: float, usual: float
    ) -> None:
        """Changes the pairing too. `usual` is from before the game, which must not raise it."""
        self.weight -= pairing.weight
        self.total -= pairing.total
        pairing.games += share
        self.weight += pairing.weight
        one_step = _LARGEST_STEP * (_EVEN_GAMES + self.weight) * pairing.games / pairing.weight
        limit = max(one_step, usual)
        margin = max(-limit, min(margin, limit))
        self.squares += share * margin**2
        pairing.margin += share * margin
        pairing.opponent_strength = opponent_strength
        self.total += pairing.total
        if pairing.weight >= self.top_weight:
            self.top_weight, self.top_total = pairing.weight, pairing.total


def rate_game(
    estimates: Sequence[Estimate],
    pairings: Mapping[tuple[int, int], Pairing],
    stakes: Sequence[float],
    worth: float = 1.0,
) -> None:
    """Adds a game that counts as `worth` games. All are by seat, and a pairing's own is first."""
    seats = len(estimates)
    before = [estimate.strength for estimate in estimates]
    usual = [estimate.usual_amount for estimate in estimates]
    share = worth / (seats - 1)
    for seat, other in permutations(range(seats), 2):
        # Over all opponents these average to the seat's result, with any fee shared out again.
        margin = (stakes[seat] - stakes[other]) * (seats - 1) / seats
        estimates[seat].add(pairings[seat, other], share, margin, before[other], usual[seat])
    for estimate in estimates:
        estimate.games += 1
