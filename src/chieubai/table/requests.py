"""What the room asks of a table on behalf of someone without a socket there."""

from typing import TypeAlias, assert_never

from msgspec import Struct

from chieubai.protocol.commands import Sit
from chieubai.protocol.refusals import RefusedError
from chieubai.table import names, seating
from chieubai.table.person import Person
from chieubai.table.table import Table


class SeatPlayer(Struct, frozen=True, tag=True):
    person: Person


class StandUp(Struct, frozen=True, tag=True):
    """With `only_between_games`, a player in a running game is refused instead of timed out."""

    player: int
    only_between_games: bool


class ForgetName(Struct, frozen=True, tag=True):
    player: int


class CloseTable(Struct, frozen=True, tag=True):
    """A running game is void: everybody gets back the chips that they were dealt in with."""


TableRequest: TypeAlias = SeatPlayer | StandUp | ForgetName | CloseTable


def fulfil(request: TableRequest, table: Table) -> None:
    match request:
        case SeatPlayer():
            seating.sit(table, request.person, Sit(id=1))
        case StandUp():
            if seat := table.find_seat(request.player):
                if request.only_between_games and table.is_dealt(seat):
                    raise RefusedError("in_game", f"finish the game at table {table.id} first")
                seating.leave(table, seat)
        case ForgetName():
            table.chat.forget(request.player)
            names.forget(request.player, table.state)
        case CloseTable():
            table.game, table.dealt, table.state.deal = None, [], None
            for seat in table.people:
                seating.leave(table, seat)
        case _:
            assert_never(request)
