"""What a game offers for setting puzzles. Like a coach, it gets one seat's views and no more."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, Final, NamedTuple, Protocol

from chieubai.cards import Card
from chieubai.contract.bot import Bot
from chieubai.contract.moves import Move

CLEAR_MARGIN: Final = 1.0
"""In stakes, what every other move must lose beyond the doubt of the measurement."""


class Worth(NamedTuple):
    """In stakes. `loss` is against the move that is taken for the best, give or take `doubt`.

    A bet or a raise has the chips and the stakes of all the `sizes` that were measured.
    """

    move: Move
    stakes: float
    loss: float
    doubt: float
    sizes: tuple[tuple[int, float], ...] = ()


class Shelf(NamedTuple):
    """Puzzles of one theme with one sort of answer, so that a theme does not give that away."""

    theme: str
    answer: str


class Quota(NamedTuple):
    """Of a shelf's `puzzles`, no more than `obvious` are solved by both weaker bots."""

    puzzles: int
    obvious: int


class Deal(NamedTuple):
    """The start of a game in which puzzles are looked for."""

    stake: int
    hands: Sequence[Sequence[Card]]
    stacks: list[int] | None = None
    first: int = 0


class Setter(Protocol):
    quotas: Mapping[Shelf, Quota]
    bots: Sequence[Bot]
    """Those from whose games positions are taken."""

    def deal(self, rng: Random) -> Deal: ...

    def swaps(self, view: Any, rng: Random) -> list[tuple[Card, Card]]:
        """A card of the seat's and an unseen one that it might as well have held, to try too."""

    def propose(self, view: Any, rng: Random) -> tuple[Shelf, Move] | None:
        """The expert's move, if the position looks like a puzzle. This must be cheap."""

    def weigh(self, view: Any, best: Move, rng: Random) -> list[Worth]:
        """`best`, and then one move of each other kind, in any position that a review notes."""

    def trials(self, view: Any, best: Move, rng: Random) -> Iterator[list[Worth]]:
        """Separate measurements of a proposal, which must all be clear. The last is shown."""

    def is_worth_setting(self, view: Any, best: Move, rng: Random) -> bool:
        """False for a proposal that leaves nothing to weigh."""

    def chance(self, view: Any, worths: Sequence[Worth], rng: Random) -> float | None:
        """The one that the coach's reasons give, as it follows from this measurement."""


def margin_of(worths: Sequence[Worth]) -> float:
    """By how much the first move is surely better than all the others."""
    return min(each.loss - each.doubt for each in worths[1:])
