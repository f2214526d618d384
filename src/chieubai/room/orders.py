"""What the room asks of a table on behalf of someone without a socket there."""

from typing import TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from chieubai.room import seating
from chieubai.room.commands import Sit
from chieubai.room.refusals import RefusedError
from chieubai.room.state import Person
from chieubai.room.table import Table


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


Order: TypeAlias = SeatPlayer | StandUp | ForgetName | CloseTable


def obey(order: Order, table: Table, wallet: int | None) -> None:
    match order:
        case SeatPlayer():
            seating.sit(table, order.person, Sit(id=1), wallet)
        case StandUp():
            if seat := table.find_seat(order.player):
                if order.only_between_games and table.is_dealt(seat):
                    raise RefusedError("in_game", f"finish the game at table {table.id} first")
                seating.leave(table, seat)
        case ForgetName():
            _forget_name(table, order.player)
        case CloseTable():
            table.game, table.dealt, table.state.deal = None, [], None
            for seat in table.people:
                seating.leave(table, seat)
        case _:
            assert_never(order)


def _forget_name(table: Table, player: int) -> None:
    state = table.state
    table.chat.forget(player)
    for total in state.totals:
        if total.player == player:
            total.name = ""
            table.has_new_state = True
    if state.deal and any(dealt.player == player for dealt in state.deal.players):
        players = tuple(
            replace(p, name="") if p.player == player else p for p in state.deal.players
        )
        state.deal = replace(state.deal, players=players)
        table.has_new_state = True
