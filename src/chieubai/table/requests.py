"""What the room asks of a table on behalf of someone without a socket there."""

from typing import TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from chieubai.protocol.commands import Sit
from chieubai.protocol.refusals import RefusedError
from chieubai.table import seating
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
            _forget_name(table, request.player)
        case CloseTable():
            table.game, table.dealt, table.state.deal = None, [], None
            for seat in table.people:
                seating.leave(table, seat)
        case _:
            assert_never(request)


def _forget_name(table: Table, player: int) -> None:
    state = table.state
    table.chat.forget(player)
    for total in state.totals:
        if total.player == player:
            total.name = ""
    if state.deal and any(dealt.player == player for dealt in state.deal.players):
        players = tuple(
            replace(p, name="") if p.player == player else p for p in state.deal.players
        )
        state.deal = replace(state.deal, players=players)
