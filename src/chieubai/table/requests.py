"""What the room asks of a table on behalf of someone without a socket there."""

from typing import TypeAlias

from msgspec import Struct

from chieubai.protocol.commands import Sit
from chieubai.protocol.refusals import RefusedError
from chieubai.table import names, quick_play, seating
from chieubai.table.conditions import NoOtherSeat
from chieubai.table.formats import format_of
from chieubai.table.matches import EventNews
from chieubai.table.person import Person
from chieubai.table.table import Table


class SeatPlayer(Struct, frozen=True, tag=True):
    """Quick play's choice for the person."""

    person: Person
    condition: NoOtherSeat

    def apply(self, table: Table) -> None:
        """The lobby's list may be out of date, so the table has the last word."""
        if not (quick_play.is_standard(table.state.settings) and quick_play.is_attended(table)):
            raise RefusedError("too_late", "that table has changed since it was listed")
        seating.sit(table, self.person, Sit(id=1))
        quick_play.expect(table, self.person.id)


class ReturnToSeat(Struct, frozen=True, tag=True):
    """The player is on the way back, by Quick play if `is_quick`. This never buys in."""

    player: int
    is_quick: bool

    def apply(self, table: Table) -> None:
        seating.check_not_removed(table, self.player)
        table.seat_of(self.player).set_presence("here")
        if self.is_quick and quick_play.is_standard(table.state.settings):
            quick_play.expect(table, self.player)


class StandUp(Struct, frozen=True, tag=True):
    """With `only_between_games`, a player in a running game is refused instead of timed out.

    A game that waits for that player might never end, so it is void instead.
    """

    player: int
    only_between_games: bool

    def apply(self, table: Table) -> None:
        if seat := table.find_seat(self.player):
            if self.only_between_games and table.is_dealt(seat):
                if not (table.clocks.is_waiting or format_of(table).describe_solo(table)):
                    raise RefusedError("in_game", f"finish the game at table {table.id} first")
                seating.void_game(table)
            seating.leave(table, seat)


class Dismiss(Struct, frozen=True, tag=True):
    """The player is no longer in the table's club. They may finish their game, and then leave."""

    player: int

    def apply(self, table: Table) -> None:
        if (seat := table.find_seat(self.player)) and table.is_dealt(seat):
            seat.must_leave = True
        elif seat:
            seating.leave(table, seat)


class ForgetName(Struct, frozen=True, tag=True):
    player: int

    def apply(self, table: Table) -> None:
        table.chat.forget(self.player)
        names.forget(self.player, table.state)


class CloseTable(Struct, frozen=True, tag=True):
    """A running game is void: everybody gets back the chips that they were dealt in with."""

    def apply(self, table: Table) -> None:
        seating.clear(table)


TableRequest: TypeAlias = (
    SeatPlayer | ReturnToSeat | StandUp | Dismiss | ForgetName | CloseTable | EventNews
)
