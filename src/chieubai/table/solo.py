"""One player alone with the room's bots, at their own pace: the table waits for them.

A seat has to ask for it, since a released client may count on the clock to deal and to move on.
"""

from chieubai.table.person import Person
from chieubai.table.state import Seat
from chieubai.table.table import Table


def lone_seat(table: Table) -> Seat | None:
    """The seat that the table waits for, if there is one. Somebody who is leaving is played out."""
    seats, found = table.state.seats, None
    for seat in seats:
        if seat.player is not None:
            if found or not seat.own_pace:
                return None
            found = seat
    return found if found and found.presence != "leaving" and len(seats) > 1 else None


def is_paused(table: Table) -> bool:
    """The lone player is not looking, so nobody moves."""
    seat = lone_seat(table)
    return seat is not None and (seat.player not in table.looking or table.is_unheard)


def has_turn_clock(table: Table) -> bool:
    seat = lone_seat(table)
    return seat is None or (seat.wants_clock and not is_paused(table))


def seat_seconds(table: Table) -> float:
    """How long the seat of somebody who is not playing is kept."""
    return table.env.pace.paused_seat if lone_seat(table) else table.env.pace.idle_seat


def plan(table: Table) -> None:
    """A clock that starts gives a whole turn, and a whole wait to somebody who was absent."""
    is_solo, has_clock = lone_seat(table) is not None, has_turn_clock(table)
    if (has_clock and not table.had_turn_clock) or (table.was_solo and not is_solo):
        _restart_turn(table)
    if table.was_solo and not is_solo:
        table.idle_since, table.offline_since = {}, {}
    table.was_solo, table.had_turn_clock = is_solo, has_clock


def welcome(table: Table, person: Person) -> None:
    """A new socket may replace one that died unnoticed, while the clock ran."""
    if _is_lone(table, person):
        hear(table, person)
        _restart_turn(table)


def hear(table: Table, person: Person) -> bool:
    """Note a sign of life. True if the table had paused for want of one."""
    if not _is_lone(table, person):
        return False
    was_unheard, table.is_unheard, table.heard_at = table.is_unheard, False, table.env.now()
    if was_unheard:
        _restart_turn(table)
    return was_unheard


def pause_if_silent(table: Table) -> bool:
    """Asked before a time-out, since noticing a dead socket can take longer than a turn."""
    is_silent = table.env.now() - table.heard_at > table.env.pace.silence
    table.is_unheard = is_silent and lone_seat(table) is not None
    return table.is_unheard


def _is_lone(table: Table, person: Person) -> bool:
    seat = lone_seat(table)
    return seat is not None and seat.player == person.id


def _restart_turn(table: Table) -> None:
    table.turn_started = max(table.turn_started, table.env.now())
