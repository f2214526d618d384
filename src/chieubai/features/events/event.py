"""An event's row. Every change is made under its lock, so nodes take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Final, Literal, TypeAlias

from msgspec import Struct, json
from msgspec.structs import asdict
from sqlalchemy import (
    ColumnElement,
    Connection,
    FromClause,
    and_,
    bindparam,
    false,
    insert,
    select,
    update,
)

from chieubai.features.events.settings import EventSettings
from chieubai.protocol.refusals import RefusedError
from chieubai.store.announcing import announce, announce_events, announce_to, is_entered_by
from chieubai.store.rolls import IS_AT_TABLE
from chieubai.store.schema import AnyRow, entries, event_seats, event_tables, events, tables
from chieubai.table.state import to_text

CODE_LENGTH: Final = 8

EventState: TypeAlias = Literal["open", "running", "over", "cancelled"]
UNFINISHED: Final = ("open", "running")


def is_playing_in(rows: FromClause) -> ColumnElement[bool]:
    """Of a row of `entries`, or of an alias of it."""
    return and_(rows.c.status == "playing", rows.c.is_out == false())


IS_PLAYING: Final = is_playing_in(entries)
IS_IN_PLAY: Final = and_(
    event_tables.c.is_done == false(),
    select(tables.c.id).where(tables.c.id == event_tables.c.code).correlate(event_tables).exists(),
)
"""Of an event's table. One that the operator has closed holds nobody up."""
IS_IN_ROUND: Final = and_(
    event_seats.c.event == events.c.id,
    event_seats.c.round == events.c.round,
    IS_AT_TABLE,
)
"""Joins an event to the seats of its present round, and those to their tables."""
_IN_PLAYERS_LISTS: Final = {"state", "round", "settings", "organiser", "deputy"}
_LOAD: Final = select(events).where(events.c.id == bindparam("id"))
_SAVE: Final = update(events).where(events.c.id == bindparam("saved"))


class Event(Struct):
    """`store/schema.py` explains the fields."""

    id: str
    settings: EventSettings
    club: str | None
    organiser: int
    created_at: int
    state: EventState = "open"
    deputy: int | None = None
    round: int = 0
    is_break: bool = False
    is_paused: bool = False
    is_ending: bool = False
    next_at: float | None = None
    version: int = 1
    has_news: bool = False
    ended_at: int | None = None
    waits_since: float | None = None
    first_back_at: float | None = None
    seated_at: float | None = None
    looked_at: float | None = None
    retry_at: float | None = None
    rematch: str | None = None

    @property
    def is_waiting(self) -> bool:
        return self.waits_since is not None

    @property
    def has_round_to_come(self) -> bool:
        is_cut_short = self.is_ending or self.state not in UNFINISHED
        return self.round < self.settings.rounds and not is_cut_short

    @property
    def takes_entries(self) -> bool:
        """A late entrant plays from round 2, so there must be one to come."""
        return self.round <= 1 and self.has_round_to_come

    @property
    def organisers(self) -> list[int]:
        return [self.organiser] if self.deputy is None else [self.organiser, self.deputy]


def from_row(row: AnyRow) -> Event:
    fields = {name: getattr(row, name) for name in Event.__struct_fields__}
    return Event(**{**fields, "settings": json.decode(row.settings, type=EventSettings)})


def load(connection: Connection, event_id: str, *, locks: bool = False) -> Event:
    query = _LOAD.with_for_update() if locks else _LOAD
    row = connection.execute(query, {"id": event_id.upper()}).first()
    if row is None:
        raise RefusedError("not_found", "there is no such event")
    return from_row(row)


def add(connection: Connection, event: Event) -> None:
    connection.execute(insert(events).values(_columns(event)))
    _announce(connection, event)
    announce_to(connection, "me/events", event.organisers)


@contextmanager
def changing(connection: Connection, event_id: str, *, is_tick: bool = False) -> Iterator[Event]:
    """Lock the event, and store and announce it at the end. Its `version` is already the new one.

    A tick of the scheduler is announced only if it has changed something that a page shows.
    """
    event = load(connection, event_id, locks=True)
    event.version += 1
    before = copy(event)
    yield event
    save(connection, event)
    changed = {name for name, value in asdict(event).items() if value != getattr(before, name)}
    if before.retry_at and event.retry_at:
        changed.discard("retry_at")
    if changed or not is_tick:
        _announce(connection, event)
    if event.has_news or changed & _IN_PLAYERS_LISTS:
        entered = connection.scalars(select(entries.c.player).filter_by(event=event.id)).all()
        # Their other events say who is busy here.
        announce_events(connection, is_entered_by(entered))
        if changed & _IN_PLAYERS_LISTS:
            announce_to(connection, "me/events", (*entered, *before.organisers, *event.organisers))


def save(connection: Connection, event: Event) -> None:
    connection.execute(_SAVE, {**_columns(event), "saved": event.id})


def _announce(connection: Connection, event: Event) -> None:
    announce(connection, f"event/{event.id}", *([f"club/{event.club}"] if event.club else []))


def _columns(event: Event) -> dict[str, object]:
    return {**asdict(event), "settings": to_text(event.settings)}
