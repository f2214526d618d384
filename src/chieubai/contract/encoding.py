"""What an environment needs to know of a game: its views and moves as numbers."""

from typing import Any, Final, Protocol

from chieubai.cards import Card
from chieubai.contract.moves import Move

GO_ON: Final = 0
"""The only action in a game that the deal has decided. A game's own actions start at 1."""


class Encoding(Protocol):
    """It is given one seat's view and never the game, so it cannot leak a card."""

    action_count: int

    def moves(self, view: Any) -> dict[int, Move]:
        """Every legal move, by its action."""

    def action(self, view: Any, move: Move) -> int | None:
        """The action that stands for a move, legal or not."""

    def features(self, view: Any) -> list[float]:
        """Each is from 0 to 1, or an amount of chips in stakes."""

    def own_cards(self, view: Any) -> tuple[Card, ...]: ...


def from_own_seat(seat: int | None, players: int) -> list[int]:
    """The seats in playing order, the viewer's first."""
    assert seat is not None
    return [(seat + step) % players for step in range(players)]
