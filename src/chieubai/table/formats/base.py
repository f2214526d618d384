"""What a table is for: who may sit, with what stack, when it deals and what a result pays."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from chieubai.contract.payments import Result
from chieubai.protocol.commands import SeatedCommand
from chieubai.protocol.refusals import RefusedError
from chieubai.table import waiting
from chieubai.table.state import BuyIn, Seat
from chieubai.table.table import Action, Table


class Format(ABC):
    """One instance serves all its tables, so whatever it must remember is in their state."""

    refused_commands: tuple[type[SeatedCommand], ...] = ()

    @abstractmethod
    def buy_in(self, table: Table) -> BuyIn:
        """The stacks that are on offer. A bot takes the usual one."""

    @abstractmethod
    def admit(self, table: Table, player: int | None, chips: int | None) -> int:
        """The stack of a player, or a bot for None, who asks to sit with `chips`. It may refuse."""

    def rebuy(self, table: Table, seat: Seat, target: int) -> None:
        raise RefusedError("forbidden", "chips cannot be added at this table")

    @abstractmethod
    def release(self, table: Table, seat: Seat) -> None:
        """The seat has been given up."""

    def binds_players(self, table: Table) -> bool:
        """Whether seats cannot be given up now: whoever leaves is dealt in, and timed out."""
        return False

    def missed_from(self, table: Table, seat: Seat) -> float:
        """From when the seat's turns are not waited for, although it is not away."""
        return math.inf

    def must_wait(self, table: Table) -> bool:
        """Whether the table is paused for want of its people."""
        return waiting.must_wait(table)

    def held_until(self, table: Table) -> float:
        """Before this time no turn runs out and nothing is dealt, although the clocks run."""
        return -math.inf

    def stacks(self, table: Table, seats: Sequence[Seat]) -> list[int] | None:
        """What each seat can lose in the coming game, or None for no limit."""
        return [seat.chips for seat in seats]

    @abstractmethod
    def line_up(self, table: Table) -> list[Seat]:
        """The seats that a deal now would include, in playing order."""

    @abstractmethod
    def plan(self, table: Table) -> None:
        """Set the clocks for the next deal and for standing people up, after any change."""

    @abstractmethod
    def settle(self, table: Table, game_id: str, seats: Sequence[Seat], result: Result) -> None:
        """Pay for a game that has just ended."""

    def follow_up(self, table: Table) -> Action | None:
        """Work that is due now, as a step of its own because the store may reject it."""
        return None

    def should_close(self, table: Table) -> bool:
        """Asked between games. Chips at its seats must have gone home by then."""
        return not table.people
