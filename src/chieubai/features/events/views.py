"""An event as its page shows it."""

import asyncio
import time
from contextlib import suppress
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import convert
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, func, select

from chieubai.api.context import Context
from chieubai.features.events import access, clashes, entering, rounds, waiting
from chieubai.features.events.access import Authority, load_visible
from chieubai.features.events.bodies import (
    Entrant,
    EventStanding,
    EventTerms,
    EventView,
    EventWait,
    OtherEvent,
    OwnEntry,
    Rematch,
    RoundTable,
)
from chieubai.features.events.event import IS_PLAYING, Event, load
from chieubai.features.events.round_views import tables_of
from chieubai.features.events.scheduler import Scheduler
from chieubai.features.events.settings import EventSettings
from chieubai.features.events.standings import entrants, standings_of
from chieubai.runtime.storage import StorageError
from chieubai.store.members import ClubRef, find_club
from chieubai.store.schema import entries
from chieubai.table.names import number_namesakes
from chieubai.table.person import Person
from chieubai.table.standings import EntryStatus, Standing

_NAMED_IN_A_WAIT: Final = 8
_SHARED_FROM_PLAYERS: Final = 100
_STALE_SECONDS_A_PLAYER: Final = 0.001
"""In an event of 500, the standings are cached for half a second, or until followers are told."""

# A crowd asks for these, and building one takes longer than running it.
_COUNT_PLAYING: Final = select(func.count()).where(
    entries.c.event == bindparam("event"), IS_PLAYING
)
_OWN_ENTRY: Final = select(entries).filter_by(event=bindparam("event"), player=bindparam("player"))


class _Own(NamedTuple):
    """What is read afresh for each request."""

    event: Event
    playing: int
    entry: tuple[EntryStatus, bool] | None
    table: str | None
    is_awaited: bool
    authority: Authority | None


class _Common(NamedTuple):
    """What is the same for everybody, and grows with the players."""

    standings: dict[int, EventStanding]
    tables: list[RoundTable]
    table_of: dict[int, RoundTable]
    organisers: list[Entrant]
    removed: list[Entrant]
    awaited: int
    not_back: list[str]
    club: ClubRef | None
    placed: int
    busy: list[Entrant]
    busy_in: dict[int, OtherEvent]
    rematch: Rematch | None


def terms_of(settings: EventSettings) -> EventTerms:
    return convert(asdict(settings) | asdict(settings.table), EventTerms)


async def view(context: Context, event_id: str, player: int | None, top: int | None) -> EventView:
    """A player who has no table is there for the event when they ask, or follow it."""
    env, own = context.node.env, await context.read(_read_own, event_id, player)
    is_tableless = own.entry and own.entry[0] == "playing" and own.table is None
    if player and is_tableless and waiting.is_look_news(own.event, env, is_awaited=own.is_awaited):
        with suppress(StorageError):
            await Scheduler(context.database, context.node).change(
                event_id, lambda db, event: waiting.note_look(db, event, env, player)
            )
        own = await context.read(_read_own, event_id, player)
    event, playing = own.event, own.playing
    if playing < _SHARED_FROM_PLAYERS:
        common = await context.read(_read_common, event.id)
    else:
        period = time.monotonic() // (playing * _STALE_SECONDS_A_PLAYER)
        stage = event.state, event.round, event.is_break, event.is_waiting
        phase = stage, event.deputy, playing, period, context.topics.version(f"event/{event.id}")
        common = await asyncio.shield(_shared_reading(context, event.id, phase))
    me = None
    if own.entry and player:
        standing, table = common.standings.get(player), common.table_of.get(player)
        me = OwnEntry(*own.entry, standing, table, common.busy_in.get(player))
    played = [table.played for table in common.tables if table.code]
    now, wait = env.unix_time(), None
    if event.is_waiting:
        goes_on_at = event.first_back_at and event.first_back_at + env.pace.wait_for_others
        seconds_left = None if goes_on_at is None else round(max(goes_on_at - now, 0), 1)
        wait = EventWait(len(common.not_back), common.not_back[:_NAMED_IN_A_WAIT], seconds_left)
    return EventView(
        id=event.id,
        state=event.state,
        round=event.round,
        my_table=own.table,
        standings=list(common.standings.values())[:top],
        players=len(common.standings),
        settings=terms_of(event.settings),
        club=common.club,
        organisers=common.organisers,
        me=me,
        tables=common.tables[:top],
        tables_in_play=len(played),
        games_left=event.settings.games_per_round - min(played) if played else 0,
        is_break=event.is_break,
        is_paused=event.is_paused,
        is_ending=event.is_ending,
        takes_entries=event.takes_entries and playing < event.settings.max_players,
        seconds_left=None if event.next_at is None else round(max(event.next_at - now, 0), 1),
        awaited=common.awaited,
        removed=common.removed if own.authority else [],
        created_at=event.created_at,
        ended_at=event.ended_at,
        wait=wait,
        placed=common.placed,
        maker=event.organiser,
        deputy=event.deputy,
        authority=own.authority,
        busy=common.busy if own.authority or me else [],
        is_held=event.retry_at is not None,
        rematch=common.rematch,
    )


def _read_own(connection: Connection, event_id: str, player: int | None) -> _Own:
    event = load_visible(connection, event_id, player)
    asked = {"event": event.id, "player": player}
    entry = connection.execute(_OWN_ENTRY, asked).first() if player else None
    status = entry and _status_of(entry.status, is_out=entry.is_out)
    table = None
    if player and status == "playing" and event.state == "running":
        table = entering.table_of(connection, event, player)
    return _Own(
        event,
        playing=connection.scalar(_COUNT_PLAYING, asked) or 0,
        entry=(status, entry.is_ready) if entry and status else None,
        table=table,
        is_awaited=bool(entry and entry.is_awaited),
        authority=access.authority_of(connection, event, player),
    )


def _status_of(status: EntryStatus, *, is_out: bool) -> EntryStatus:
    return "withdrawn" if is_out and status == "playing" else status


@lru_cache(maxsize=16)
def _shared_reading(context: Context, event_id: str, _phase: object) -> asyncio.Task[_Common]:
    return asyncio.create_task(context.read(_read_common, event_id))


def _read_common(connection: Connection, event_id: str) -> _Common:
    event = load(connection, event_id)
    organisers = access.organisers_of(connection, event)
    people = number_namesakes(entrants(connection, event, *organisers))
    standings = {
        person.id: _describe(standing, person)
        for standing in standings_of(connection, event)
        if (person := people.get(standing.tally.player))
    }
    busy = clashes.busy_players(connection, event) if event.has_round_to_come else {}
    tables = tables_of(connection, event, event.round, people)
    out = select(entries.c.player).filter_by(event=event.id, status="removed")
    removed = connection.scalars(out.order_by(entries.c.number))
    not_back = waiting.awaited(connection, event) if event.is_waiting else ()
    return _Common(
        standings,
        tables,
        table_of={seat.player: table for table in tables for seat in table.seats},
        organisers=[Entrant(each, people[each].name) for each in organisers],
        removed=[Entrant(each, people[each].name) for each in removed],
        awaited=len(rounds.awaited(connection, event)) if event.is_break else 0,
        not_back=[people[each].name for each in not_back],
        club=find_club(connection, event.club),
        placed=sum(each.place is not None for each in standings.values()),
        busy=[Entrant(each, people[each].name) for each in busy],
        busy_in={each: OtherEvent(it.id, it.settings.table.name) for each, it in busy.items()},
        rematch=_read_rematch(connection, event.rematch) if event.rematch else None,
    )


def _describe(standing: Standing, person: Person) -> EventStanding:
    tally = standing.tally
    return EventStanding(
        person.id,
        person.name,
        standing.place,
        standing.points,
        tally.games,
        tally.wins,
        tally.best_round,
        standing.start_points,
        _status_of(tally.status, is_out=tally.is_out),
        person.avatar,
        person.is_program,
        standing.mark,
        standing.is_late,
    )


def _read_rematch(connection: Connection, event_id: str) -> Rematch | None:
    rematch = load(connection, event_id)
    if rematch.state == "cancelled":
        return None
    people = number_namesakes(entrants(connection, rematch))
    players = [Entrant(each, people[each].name) for each in rounds.playing(connection, rematch)]
    return Rematch(rematch.id, rematch.state, players)
