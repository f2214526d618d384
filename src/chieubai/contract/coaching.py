"""What a coach offers. Like a bot, it gets one seat's views and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final, Protocol

from msgspec import Struct

from chieubai.cards import Card
from chieubai.contract.game import View
from chieubai.contract.moves import Move

SMALLEST_LOSS: Final = 0.5
"""In stakes. Less than this is not worth a player's attention."""
TIE: Final = 0.15
"""In stakes. Between moves that are nearer than this, any reason would be made up."""
STANDARD_ERRORS: Final = 3
MAX_OPTIONS: Final = 3


class Option(Struct, frozen=True):
    """`stakes` is what the seat can expect to have won or lost when the game ends."""

    move: Move
    stakes: float


class Reason(Struct, frozen=True):
    """What tells a move from the move `against`. The game's `code` says what the rest mean.

    The code `close` says that little does. `against` is null if there was no other move.
    """

    code: str
    cards: tuple[Card, ...] = ()
    seat: int | None = None
    count: int | None = None
    against: Move | None = None
    fact: str | None = None
    line: tuple[tuple[Card, ...], ...] = ()
    other_line: tuple[tuple[Card, ...], ...] = ()
    chance: float | None = None
    chips: int | None = None
    pot: int | None = None


class Hint(Struct, frozen=True):
    """`chance` is that a sâm would hold, or that the hand wins a showdown against random cards.

    `chance_by_betting` is against the hands that the betting suggests. `pot_odds` is the share
    of the pot, after staying in, that staying in costs. It is the chance that a call needs only
    if that `ends_betting`. `options` are the best few moves, with `move` first. `reason` is
    against the first of the others that is not close to it, if there is one.
    """

    move: Move
    chance: float | None = None
    pot_odds: float | None = None
    chance_by_betting: float | None = None
    options: tuple[Option, ...] = ()
    reason: Reason | None = None
    ends_betting: bool = False


class Comparison(Struct, frozen=True):
    """`stakes_lost` is an average over the cards that the player could not see, ± `margin`.

    `reason` is against the played move. A loss that `is_certain` is one whatever those cards are.
    """

    better: Move
    stakes_lost: float
    margin: float
    reason: Reason | None = None
    is_certain: bool = False


class Coach(Protocol):
    def hint(self, view: Any, rng: Random) -> Hint: ...

    def judge(self, view: Any, played: Move, rng: Random) -> Comparison | None:
        """The best other move, if any seems better, measured on guesses that did not pick it."""


class Explainer(Protocol):
    def __call__(
        self, view: Any, best: Move, other: Move, gap: float, chance: float | None
    ) -> Reason:
        """Why `best` is worth `gap` stakes more. `chance` is the one that a hint would show."""


def explain_best(
    explain: Explainer, view: View, options: Sequence[Option], chance: float | None
) -> Reason:
    """For the first of two or more options, against the next that is not close to it."""
    best, *others = options
    reasons = []
    for other in others:
        gap = round(best.stakes, 1) - round(other.stakes, 1)
        reasons.append(explain(view, best.move, other.move, gap, chance))
        if reasons[-1].code != "close":
            return reasons[-1]
    return reasons[0]
