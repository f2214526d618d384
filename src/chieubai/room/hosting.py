"""What only the host may do."""

from typing import Final

from chieubai.room import seating
from chieubai.room.commands import Configure
from chieubai.room.economy import buy_in_range
from chieubai.room.refusals import RefusedError
from chieubai.room.settings import make_settings
from chieubai.room.state import Seat
from chieubai.room.table import Table

MAX_BARRED: Final = 100


def configure(table: Table, host: Seat, command: Configure) -> None:
    _check_host(table, host)
    old = table.state.settings
    new = make_settings(
        old.game,
        seats=old.seats,
        stake=old.stake,
        preset="standard",
        rules=command.rules,
        private=command.private,
        turn_seconds=command.turn_seconds,
    )
    if new == old:
        return
    table.state.settings, table.buy_in = new, buy_in_range(new)
    for seat in table.state.seats:
        seat.buy_in = min(max(seat.buy_in, table.buy_in.least), table.buy_in.most)
    seating.refill_bots(table)
    # Everybody gets a whole countdown to read the change.
    table.ready.clear()
    table.deal_at = None
    table.has_new_state = True


def remove_player(table: Table, host: Seat, player: int) -> None:
    _check_host(table, host)
    if player == host.player:
        raise RefusedError("bad_request", "the host leaves like anybody else")
    seat = table.find_seat(player)
    if seat is None or player in table.state.barred:
        return
    table.state.barred = [*table.state.barred[1 - MAX_BARRED :], player]
    table.has_new_state = True
    if not table.is_dealt(seat):
        seating.leave(table, seat)


def _check_host(table: Table, seat: Seat) -> None:
    if seat.player != table.state.host:
        raise RefusedError("not_host", "only the host may do that")
