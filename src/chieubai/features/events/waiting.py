"""An event waits as a whole when nobody is at any of its tables, or its room has been off.

Each table stores who is at it. A player who has no table is there while they follow the
event. The caller holds the event's lock.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final, TypeAlias

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Executable,
    and_,
    bindparam,
    false,
    func,
    or_,
    select,
    true,
    update,
)

from chieubai.features.events.event import IS_IN_PLAY, IS_IN_ROUND, IS_PLAYING, Event, save
from chieubai.store.schema import entries, event_seats, event_tables, events, tables
from chieubai.table.environment import Environment, Pace

Condition: TypeAlias = Callable[[ColumnElement[float], Pace], ColumnElement[bool]]
"""It is true or false of an event's row, at a given time."""

_SEATS, _TABLES = event_seats.c, event_tables.c
_IS_THEIRS: Final = and_(IS_IN_ROUND, _SEATS.player == entries.c.player)
_IS_PLAYING: Final = and_(entries.c.event == events.c.id, IS_PLAYING)


def _has_seat(*which: ColumnElement[bool]) -> ColumnElement[bool]:
    return select(_SEATS.player).where(*which).correlate(events, entries).exists()


_IS_AWAITED: Final = and_(
    _IS_PLAYING,
    or_(
        entries.c.is_awaited == true(),
        _has_seat(
            _IS_THEIRS,
            IS_IN_PLAY,
            func.coalesce(_SEATS.turnout, "expected").in_(("expected", "gone")),
        ),
    ),
)
_AWAITED: Final = (
    select(entries.c.player)
    .where(events.c.id == bindparam("event"), _IS_AWAITED)
    .order_by(entries.c.number)
)


def is_due(now: ColumnElement[float], pace: Pace) -> ColumnElement[bool]:
    """Of a running event: whether `mind` has something to do."""
    is_back = _is_anybody_there(now, pace)
    awaits_nobody = ~select(entries.c.player).where(_IS_AWAITED).correlate(events).exists()
    return or_(
        and_(events.c.waits_since.is_(None), _is_deserted(now, pace)),
        and_(
            events.c.waits_since <= now - pace.paused_seat,
            events.c.is_paused == false(),
            events.c.is_ending == false(),
        ),
        events.c.first_back_at <= now - pace.wait_for_others,
        and_(
            events.c.waits_since.is_not(None),
            is_back,
            or_(events.c.first_back_at.is_(None), awaits_nobody),
        ),
    )


def mind(connection: Connection, event: Event, env: Environment) -> None:
    """Begin or end the wait of a running event."""
    now, pace = env.unix_time(), env.pace

    def holds(condition: Condition) -> bool:
        return bool(connection.scalar(_ask(condition, pace), {"event": event.id, "now": now}))

    # The conditions read the row, which has yet to be stored.
    save(connection, event)
    if event.waits_since is None:
        if holds(_is_deserted):
            _begin(event, now)
        return
    is_late = event.first_back_at is not None and event.first_back_at <= now - pace.wait_for_others
    if not holds(_is_anybody_there):
        event.first_back_at = None if is_late else event.first_back_at
    elif is_late or not awaited(connection, event):
        end(connection, event)
    elif event.first_back_at is None:
        event.first_back_at = now


def is_abandoned(event: Event, env: Environment) -> bool:
    """An organiser's pause may be meant to last."""
    if event.waits_since is None or event.is_paused:
        return False
    return event.waits_since <= env.unix_time() - env.pace.paused_seat


def wait_for_everybody(connection: Connection, event: Event, env: Environment) -> None:
    """The room has been off, so those with no table may not have found it again either."""
    _begin(event, env.unix_time())
    event.first_back_at = event.looked_at = None
    save(connection, event)
    is_known = or_(IS_IN_PLAY, _SEATS.turnout == "missed")
    tableless = select(entries.c.player).where(
        events.c.id == event.id, _IS_PLAYING, ~_has_seat(_IS_THEIRS, is_known)
    )
    # With no round to come, they have finished.
    chosen = entries.c.player.in_(
        connection.scalars(tableless).all() if event.has_round_to_come else ()
    )
    connection.execute(update(entries).filter_by(event=event.id).values(is_awaited=chosen))


def end(connection: Connection, event: Event) -> None:
    if event.waits_since is not None:
        event.waits_since, event.first_back_at, event.has_news = None, None, True
        connection.execute(update(entries).filter_by(event=event.id).values(is_awaited=None))


def counts_looks(event: Event) -> bool:
    """People may put their phones away in a break."""
    return event.state == "running" and (event.is_waiting or not event.is_break)


def is_look_news(event: Event, env: Environment, *, is_awaited: bool) -> bool:
    """Whether a look at the page, by a player with no table, is worth storing."""
    is_stale = (event.looked_at or 0) < env.unix_time() - env.pace.on_event_page / 2
    return counts_looks(event) and (is_awaited or is_stale)


def note_look(connection: Connection, event: Event, env: Environment, player: int) -> None:
    event.looked_at = env.unix_time()
    own = update(entries).filter_by(event=event.id, player=player)
    connection.execute(own.values(is_awaited=None))


def awaited(connection: Connection, event: Event) -> Sequence[int]:
    """Those who were playing when the wait began, and are not back. In the order of entry."""
    return connection.scalars(_AWAITED, {"event": event.id}).all()


@cache
def _ask(condition: Condition, pace: Pace) -> Executable:
    """Building this takes longer than running it."""
    found = select(condition(bindparam("now", type_=Double), pace))
    return found.where(events.c.id == bindparam("event"))


def _begin(event: Event, now: float) -> None:
    if event.waits_since is None:
        event.waits_since, event.has_news = now, True


def _is_anybody_there(now: ColumnElement[float], pace: Pace) -> ColumnElement[bool]:
    # A table that has played its games still counts while it shows the last result.
    at_table = _has_seat(IS_IN_ROUND, _SEATS.turnout == "there", tables.c.id == _TABLES.code)
    looked_at = events.c.looked_at
    return or_(and_(looked_at.is_not(None), looked_at > now - pace.on_event_page), at_table)


def _is_deserted(now: ColumnElement[float], pace: Pace) -> ColumnElement[bool]:
    """People may put their phones away in a break, and need a moment to reach a new table."""
    have_had_time = or_(
        func.coalesce(events.c.seated_at, 0) <= now - pace.on_event_page,
        _has_seat(IS_IN_ROUND, _SEATS.turnout == "gone"),
    )
    is_in_play = _has_seat(IS_IN_ROUND, IS_IN_PLAY)
    return and_(
        events.c.is_break == false(), ~_is_anybody_there(now, pace), have_had_time, is_in_play
    )
