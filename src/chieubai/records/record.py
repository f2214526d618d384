"""A game written down: how it began, and every move."""

from collections.abc import Iterable
from typing import Any, Final, Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from chieubai.contract.game import AnyGame
from chieubai.contract.moves import Move
from chieubai.games import find_game

FORMAT: Final = 1


class RecordError(ValueError):
    """Why a record is refused. `move` is the index of the move at fault, if it is a move."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message, move)
        self.message = message
        self.move = move

    def __str__(self) -> str:
        return self.message if self.move is None else f"move {self.move}: {self.message}"


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One game, with the keys of its JSON form. What does not apply is left out of that form."""

    # msgspec omits plain defaults but not those of a factory, and these two keys are required.
    format: int = field(default_factory=lambda: FORMAT)
    game: str
    stake: int
    rules: dict[str, Any] = field(default_factory=dict)
    hands: list[str]
    stacks: list[int] | None = None
    first: int | None = None
    moves: list[str] = field(default_factory=lambda: [])  # noqa: PIE807
    names: list[str] | None = None
    proof: Any = None
    """Read only by `chieubai verify`."""

    def __post_init__(self) -> None:
        # Settled here, so that every record written says who leads exactly where that matters.
        first = (self.first or 0) if find_game(self.game).has_first_lead else None
        msgspec.structs.force_setattr(self, "first", first)

    def start(self) -> AnyGame:
        """The game before any move. Every card must be known."""
        return find_game(self.game)(
            self.hands,
            stake=self.stake,
            stacks=self.stacks,
            first=self.first or 0,
            rules=self.rules,
        )

    def with_moves(self, moves: Iterable[tuple[int, Move | str]]) -> Self:
        """The same deal with these moves, as `game.moves` lists them."""
        return replace(self, moves=[f"{seat} {move}" for seat, move in moves])

    def to_json(self) -> str:
        """The record on one line."""
        return msgspec.json.encode(self).decode()
