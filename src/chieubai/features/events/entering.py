"""Entering an event and leaving it. The caller holds the event's lock."""

from typing import Final

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from chieubai.features.events import access, clashes
from chieubai.features.events.event import IS_IN_PLAY, IS_PLAYING, UNFINISHED, Event
from chieubai.protocol.refusals import RefusedError
from chieubai.store.announcing import announce_to
from chieubai.store.members import members_only
from chieubai.store.players import lock, lock_active
from chieubai.store.rolls import IS_AT_TABLE
from chieubai.store.schema import entries, event_seats, event_tables, events
from chieubai.table.standings import EntryStatus

MAX_ENTRIES: Final = 2_000
"""Counting those who have withdrawn or been removed."""

_SEATS, _TABLES = event_seats.c, event_tables.c
_OWN_TABLE: Final = (
    select(_TABLES.code)
    .where(*(_SEATS[name] == bindparam(name) for name in ("event", "round", "player")))
    .where(IS_AT_TABLE, IS_IN_PLAY)
)


def status_of(connection: Connection, event: Event, player: int) -> EntryStatus | None:
    entry = select(entries.c.status).filter_by(event=event.id, player=player)
    status: EntryStatus | None = connection.scalar(entry)
    return status


def enter(connection: Connection, event: Event, player: int) -> None:
    """Somebody who comes back keeps their score, and has missed no game."""
    status = status_of(connection, event, player)
    if status == "playing":
        return
    if status == "removed":
        raise RefusedError("removed", "the organiser has removed you from this event")
    if not event.takes_entries and not (status and _is_first_round(event)):
        raise RefusedError("entries_closed", "this event takes no more entries")
    lock_active(connection, player)
    if access.is_out(connection, event, player):
        raise members_only()
    is_in = func.count().filter(IS_PLAYING)
    count, total, last = connection.execute(
        select(is_in, func.count(), func.max(entries.c.number)).where(entries.c.event == event.id)
    ).one()
    if count >= (most := event.settings.max_players) or (not status and total >= MAX_ENTRIES):
        raise RefusedError("event_full", f"this event is full; it takes {most:,} players")
    if status:
        _check_seat_is_free(connection, event, player)
        _set_status(connection, event, player, "playing")
        return
    connection.execute(
        insert(entries).values(
            event=event.id,
            player=player,
            number=(last or 0) + 1,
            status="playing",
            start_points=0,
            is_ready=False,
        )
    )
    announce_to(connection, "me/events", [player])


def withdraw(connection: Connection, event: Event, player: int) -> None:
    """Somebody who has no game left has finished, and has nothing to withdraw from."""
    if event.state not in UNFINISHED or status_of(connection, event, player) != "playing":
        return
    if event.state == "open":
        connection.execute(delete(entries).filter_by(event=event.id, player=player))
        announce_to(connection, "me/events", [player])
    elif event.has_round_to_come or table_of(connection, event, player):
        _set_status(connection, event, player, "withdrawn")


def remove(connection: Connection, event: Event, asker: int, player: int) -> None:
    if event.state not in UNFINISHED:
        raise RefusedError("not_running", "this event has ended")
    is_first = access.authority_of(connection, event, asker) == "first"
    if player == event.organiser and (asker == player or not is_first):
        raise RefusedError("forbidden", "the first organiser cannot be removed")
    if status_of(connection, event, player):
        _set_status(connection, event, player, "removed")
        event.deputy = None if event.deputy == player else event.deputy


def readmit(connection: Connection, event: Event, player: int) -> None:
    """Takes back a removal, for as long as the player could have entered."""
    if status_of(connection, event, player) == "removed":
        lock(connection, player)
        if access.is_out(connection, event, player):
            raise RefusedError("player_gone", "that player is banned, deleted or not in the club")
        _set_status(connection, event, player, "withdrawn")
        enter(connection, event, player)


def is_playing(connection: Connection, event: Event, player: int) -> bool:
    entry = select(entries.c.player).filter_by(event=event.id, player=player).where(IS_PLAYING)
    return connection.scalar(entry) is not None


def set_ready(connection: Connection, event: Event, player: int) -> None:
    if not is_playing(connection, event, player):
        raise RefusedError("not_entered", "you are not playing in this event")
    # A tap that arrives after the next round was seated is not for the break after that one.
    if event.state == "running" and table_of(connection, event, player) is None:
        ready = update(entries).filter_by(event=event.id, player=player)
        connection.execute(ready.values(is_ready=True))


def table_of(connection: Connection, event: Event, player: int) -> str | None:
    """The code of the table where the player has games to play."""
    asked = {"event": event.id, "round": event.round, "player": player}
    code: str | None = connection.scalar(_OWN_TABLE, asked)
    return code


def concerns(player: int | ColumnElement[int]) -> ColumnElement[bool]:
    """Of an event: whether the player has entered it or organises it."""
    entered = select(entries.c.event).filter_by(player=player).correlate(None)
    return or_(events.c.id.in_(entered), events.c.organiser == player, events.c.deputy == player)


def _check_seat_is_free(connection: Connection, event: Event, player: int) -> None:
    """Coming back gives a player their seat at once, and another event may have seated them."""
    if table_of(connection, event, player):
        clashes.lock_seating(connection)
        if clashes.busy_players(connection, event, player):
            raise RefusedError("in_other_event", "nobody can sit in two events at once")


def _is_first_round(event: Event) -> bool:
    return event.state == "running" and event.round == 1


def _set_status(connection: Connection, event: Event, player: int, status: EntryStatus) -> None:
    entry = update(entries).filter_by(event=event.id, player=player)
    connection.execute(entry.values(status=status))
    announce_to(connection, "me/events", [player])
    event.has_news = event.state == "running"
