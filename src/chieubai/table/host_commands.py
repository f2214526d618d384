"""What only the host may do."""

from typing import Final

from msgspec.structs import replace

from chieubai.protocol.commands import Configure
from chieubai.protocol.refusals import RefusedError
from chieubai.table import dealing, seating
from chieubai.table.formats import format_of
from chieubai.table.settings import make_settings
from chieubai.table.state import Seat
from chieubai.table.table import Table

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
        private=command.private or table.state.club is not None,
        turn_seconds=command.turn_seconds,
        name=old.name if command.name is None else command.name,
    )
    table.state.settings = new
    if new == replace(old, name=new.name):
        return
    if table.kind.deck_for(new.rules) != table.kind.deck_for(old.rules):
        dealing.shuffle(table, table.env.rng)
    limits = format_of(table).buy_in(table)
    for seat in table.state.seats:
        seat.buy_in = min(max(seat.buy_in, limits.least), limits.most)
    seating.refill_bots(table)
    # Everybody gets a whole countdown to read the change.
    table.presence.forget_ready()
    table.clocks.cancel_deal()


def remove_player(table: Table, host: Seat, player: int) -> None:
    _check_host(table, host)
    if player == host.player:
        raise RefusedError("bad_request", "the host leaves like anybody else")
    seat = table.find_seat(player)
    is_known = seat is not None or player in table.presence.online or table.mentions(player)
    if not is_known or player in table.state.barred:
        return
    table.state.barred = [*table.state.barred[1 - MAX_BARRED :], player]
    if seat and not table.is_dealt(seat):
        seating.leave(table, seat)


def _check_host(table: Table, seat: Seat) -> None:
    if seat.player != table.state.host:
        raise RefusedError("not_host", "only the host may do that")
