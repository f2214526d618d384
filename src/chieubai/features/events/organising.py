"""What an organiser does. Each step states a goal, so a second tap changes nothing."""

from typing import Final

from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from chieubai.features.events import access, entering, rounds, waiting
from chieubai.features.events.event import CODE_LENGTH, UNFINISHED, Event, add, changing, load
from chieubai.features.events.settings import MIN_PLAYERS, EventSettings
from chieubai.protocol.refusals import RefusedError
from chieubai.store.members import check_member, find_club
from chieubai.store.players import lock_active
from chieubai.store.schema import event_seats, events
from chieubai.table.environment import Environment
from chieubai.table.ids import new_code

MAX_UNFINISHED_EVENTS: Final = 20


def create(
    connection: Connection,
    env: Environment,
    organiser: int,
    settings: EventSettings,
    club: str | None = None,
) -> str:
    lock_active(connection, organiser)
    if club is not None:
        club = check_member(connection, club, organiser)
    own = select(func.count()).where(events.c.organiser == organiser)
    if (connection.scalar(own.where(events.c.state.in_(UNFINISHED))) or 0) >= MAX_UNFINISHED_EVENTS:
        raise RefusedError(
            "too_many_events", f"you have {MAX_UNFINISHED_EVENTS} events; end or cancel one first"
        )
    code, now = new_code(env.rng, CODE_LENGTH), int(env.unix_time())
    add(connection, Event(code, settings, club, organiser, now, next_at=settings.starts_at))
    if settings.is_match:
        with changing(connection, code) as event:
            entering.enter(connection, event, organiser)
    return code


def play_again(connection: Connection, event: Event, env: Environment, player: int) -> None:
    """The first to ask makes the match's `rematch`, and the others enter it."""
    if not event.settings.is_match or event.state in UNFINISHED:
        raise RefusedError("bad_request", "only a match that has ended can be played again")
    if entering.status_of(connection, event, player) in (None, "removed"):
        raise RefusedError("not_entered", "you did not play in this match")
    if event.rematch and load(connection, event.rematch).state != "cancelled":
        with changing(connection, event.rematch) as rematch:
            if rematch.state == "open":
                entering.enter(connection, rematch, player)
                rounds.advance(connection, rematch, env)
        return
    # It may have been started with seats to spare, which would keep the next one waiting.
    sat = connection.scalar(select(func.count()).where(event_seats.c.event == event.id))
    table = replace(event.settings.table, seats=sat or event.settings.table.seats)
    settings = replace(event.settings, table=table, starts_at=None)
    club = event.club if find_club(connection, event.club) else None
    event.rematch = create(connection, env, player, settings, club)


def change_settings(connection: Connection, event: Event, settings: EventSettings) -> None:
    if event.state != "open":
        raise RefusedError("too_late", "the settings are fixed once the event has started")
    if (entered := len(rounds.playing(connection, event))) > settings.max_players:
        raise RefusedError("bad_settings", f"{entered} players have entered, and need a seat each")
    event.settings, event.next_at = settings, settings.starts_at


def start(connection: Connection, event: Event, env: Environment) -> None:
    if event.state == "running":
        return
    if event.state != "open":
        raise RefusedError("not_running", "this event has ended")
    if len(rounds.playing(connection, event)) < MIN_PLAYERS:
        raise RefusedError("too_few_players", f"an event needs at least {MIN_PLAYERS} players")
    if not rounds.seat_round(connection, event, env):
        raise RefusedError("in_other_event", "too few are free; the others are in other events")


def set_paused(event: Event, *, is_paused: bool) -> None:
    _check_running(event)
    if event.is_paused != is_paused:
        event.is_paused, event.has_news = is_paused, True


def resume(connection: Connection, event: Event) -> None:
    """It ends the organiser's own pause, and the wait for those who are not back."""
    set_paused(event, is_paused=False)
    waiting.end(connection, event)


def end_break(connection: Connection, event: Event, env: Environment, after_round: int) -> None:
    _check_running(event)
    if event.is_break and event.round == after_round:
        waiting.end(connection, event)
        event.is_paused, event.next_at = False, env.unix_time()


def end_early(event: Event) -> None:
    """The games that are being played are finished and count, unless they wait for people."""
    if event.state != "over":
        _check_running(event)
        event.is_ending, event.has_news = True, True


def cancel(event: Event, env: Environment) -> None:
    if event.state == "over":
        raise RefusedError("not_running", "this event has ended, and its result stands")
    if event.state != "cancelled":
        event.state, event.ended_at, event.next_at = "cancelled", int(env.unix_time()), None
        event.is_break, event.is_paused, event.has_news = False, False, True
        event.waits_since = event.first_back_at = None


def name_deputy(connection: Connection, event: Event, asker: int, player: int | None) -> None:
    if access.authority_of(connection, event, asker) != "first":
        raise RefusedError("not_organiser", "only the first organiser names the second")
    if player == event.organiser:
        raise RefusedError("bad_request", "that is the first organiser already")
    if player is not None and not entering.is_playing(connection, event, player):
        raise RefusedError("not_entered", "the second organiser must have entered the event")
    event.deputy = player


def _check_running(event: Event) -> None:
    if event.state != "running":
        raise RefusedError("not_running", "this event is not being played")
