"""Who is the host. The role goes to somebody who can use it."""

import math

from chieubai.table.state import Seat
from chieubai.table.table import Table


def plan(table: Table) -> None:
    """The host has a moment to come back, from when somebody else could take over."""
    host = table.find_seat(table.state.host) if table.state.host else None
    if (host and _can_host(table, host)) or _successor(table) is None:
        table.new_host_at = math.inf
    else:
        table.new_host_at = min(table.new_host_at, table.env.now() + table.env.pace.reconnect)


def pass_on(table: Table) -> None:
    """To whoever has sat longest: of those who can use the role, if there are any."""
    welcome = (seat for seat in table.people if seat.player not in table.state.barred)
    seat = _successor(table) or next(welcome, None)
    table.state.host, table.new_host_at = seat.player if seat else None, math.inf


def _successor(table: Table) -> Seat | None:
    return next((seat for seat in table.people if _can_host(table, seat)), None)


def _can_host(table: Table, seat: Seat) -> bool:
    is_attending = seat.player in table.online and seat.presence in ("here", "sitting_out")
    return is_attending and not seat.is_program and seat.player not in table.state.barred
