"""What the room asks of a table on behalf of someone without a socket there."""

from typing import TypeAlias, assert_never

from msgspec import Struct

from chieubai.protocol.refusals import RefusedError
from chieubai.table import matches, names, quick_play, seating
from chieubai.table.conditions import NoOtherSeat
from chieubai.table.formats import format_of
from chieubai.table.matches import EventNews
from chieubai.table.person import Person
from chieubai.table.state import Seat
from chieubai.table.table import Table


class SeatPlayer(Struct, frozen=True, tag=True):
    """Quick play's choice for the person."""

    person: Person
    condition: NoOtherSeat


class ReturnToSeat(Struct, frozen=True, tag=True):
    """The player is on the way back, by Quick play if `is_quick`. This never buys in."""

    player: int
    is_quick: bool


class StandUp(Struct, frozen=True, tag=True):
    """With `only_between_games`, a player in a running game is refused instead of timed out.

    A game that waits for that player might never end, so it is void instead.
    """

    player: int
    only_between_games: bool


class Dismiss(Struct, frozen=True, tag=True):
    """The player is no longer in the table's club."""

    player: int


class ForgetName(Struct, frozen=True, tag=True):
    player: int


class CloseTable(Struct, frozen=True, tag=True):
    """A running game is void: everybody gets back the chips that they were dealt in with."""


TableRequest: TypeAlias = (
    SeatPlayer | ReturnToSeat | StandUp | Dismiss | ForgetName | CloseTable | EventNews
)


def fulfil(request: TableRequest, table: Table) -> None:
    match request:
        case SeatPlayer():
            quick_play.seat(table, request.person)
        case ReturnToSeat():
            if request.player in table.state.barred:
                raise RefusedError("removed", "the host has removed you from this table")
            table.seat_of(request.player).set_presence("here")
            if request.is_quick and quick_play.is_standard(table.state.settings):
                quick_play.expect(table, request.player)
        case StandUp():
            if seat := table.find_seat(request.player):
                _stand_up(table, seat, request.only_between_games)
        case Dismiss():
            if seat := table.find_seat(request.player):
                seating.dismiss(table, seat)
        case ForgetName():
            table.chat.forget(request.player)
            names.forget(request.player, table.state)
        case CloseTable():
            seating.clear(table)
        case EventNews():
            matches.hear(table, request)
        case _:
            assert_never(request)


def _stand_up(table: Table, seat: Seat, only_between_games: bool) -> None:
    if not (only_between_games and table.is_dealt(seat)):
        seating.leave(table, seat)
    elif table.clocks.is_waiting or format_of(table).describe_solo(table):
        seating.void_game(table)
        seating.leave(table, seat)
    else:
        raise RefusedError("in_game", f"finish the game at table {table.id} first")
