"""What an event does by itself: it starts, seats a round, takes a break, and ends.

The caller holds the event's lock. A round and its tables are stored in one transaction, so a crash
leaves all of it or none.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from sqlalchemy import ColumnElement, Connection, and_, false, func, or_, select, update

from chieubai.features.events import clashes, pairing, waiting
from chieubai.features.events.event import IS_IN_PLAY, IS_PLAYING, Event
from chieubai.features.events.settings import MIN_PLAYERS
from chieubai.features.events.standings import announce_places, entrants, standings_of
from chieubai.protocol.room import Seated
from chieubai.store.announcing import announce_with
from chieubai.store.bulk import Bulk
from chieubai.store.schema import entries, event_seats, event_tables, events, players, tables
from chieubai.store.tables import insert_unheld
from chieubai.table import matches
from chieubai.table.environment import Environment, Pace
from chieubai.table.ids import new_table_code
from chieubai.table.names import number_namesakes
from chieubai.table.state import Match

_NEW_TABLES: Final = Bulk.inserting(event_tables, *event_tables.c.keys())
_NEW_SEATS: Final = Bulk.inserting(event_seats, *event_seats.c.keys())
_RETRY_SECONDS: Final = 3.0


def is_due(now: ColumnElement[float], pace: Pace) -> ColumnElement[bool]:
    """Of an event: whether `advance` has something to do."""
    its_own = event_tables.c.event == events.c.id, event_tables.c.round == events.c.round
    in_play = select(event_tables.c.code).where(*its_own, IS_IN_PLAY).exists()
    is_time = func.coalesce(events.c.retry_at, events.c.next_at) <= now
    return or_(
        and_(events.c.state == "open", is_time),
        and_(
            events.c.state == "running",
            or_(is_time, and_(events.c.is_break == false(), ~in_play), waiting.is_due(now, pace)),
        ),
    )


def advance(connection: Connection, event: Event, env: Environment) -> None:
    """Take every step that is due. Calling it again changes nothing."""
    now, event.retry_at = env.unix_time(), None
    if event.state == "open":
        _start_if_due(connection, event, env)
        return
    if event.state != "running":
        return
    waiting.mind(connection, event, env)
    may_give_up = event.is_waiting and not event.is_ending
    if may_give_up and (_is_spent(connection, event) or waiting.is_abandoned(event, env)):
        event.is_ending = event.has_news = True
    if tables_in_play(connection, event):
        return
    is_spent = _is_spent(connection, event)
    if is_spent or not event.has_round_to_come:
        # Whoever ends it by withdrawing must not keep a lead that way.
        if event.round == event.settings.rounds or not is_spent:
            _count_as_finished(connection, event)
        _finish(connection, event, now)
        return
    event.is_break = True
    if event.is_paused or event.is_waiting:
        event.next_at = None
        return
    if event.next_at is None:
        event.next_at = now + event.settings.break_seconds
    if event.next_at > now and awaited(connection, event):
        return
    if len(playing(connection, event)) >= MIN_PLAYERS:
        _seat_round_when_due(connection, event, env)
    elif event.next_at <= now:
        _finish(connection, event, now)


def _is_spent(connection: Connection, event: Event) -> bool:
    """The banned count until the next round is due, since a ban may be a mistake."""
    staying = select(func.count()).select_from(entries).filter_by(event=event.id, status="playing")
    return connection.execute(staying).scalar_one() < MIN_PLAYERS


def _start_if_due(connection: Connection, event: Event, env: Environment) -> None:
    settings = event.settings
    if event.next_at is None:
        if settings.is_match and len(playing(connection, event)) >= settings.max_players:
            _seat_round_when_due(connection, event, env, settings.max_players)
    elif event.next_at <= env.unix_time():
        if len(playing(connection, event)) >= MIN_PLAYERS:
            _seat_round_when_due(connection, event, env)
        else:
            # It stays open, for the organiser to start.
            event.next_at = None


def _seat_round_when_due(
    connection: Connection, event: Event, env: Environment, needed: int = MIN_PLAYERS
) -> None:
    """If its time came while the room was off or asleep, nobody has been told to be there."""
    is_overdue = event.next_at is not None and event.next_at < env.unix_time() - env.pace.reconnect
    if not seat_round(connection, event, env, needed):
        event.retry_at = env.unix_time() + _RETRY_SECONDS
    elif is_overdue:
        waiting.wait_for_everybody(connection, event, env)


def playing(connection: Connection, event: Event) -> Sequence[int]:
    still_in = select(entries.c.player).filter_by(event=event.id).where(IS_PLAYING)
    return connection.scalars(still_in).all()


def awaited(connection: Connection, event: Event) -> Sequence[int]:
    """Those who have not said that they are ready for the next round. Programs always are."""
    return connection.scalars(
        select(entries.c.player)
        .filter_by(event=event.id, is_ready=False)
        .join(players)
        .where(IS_PLAYING, players.c.maker.is_(None))
    ).all()


def tables_in_play(connection: Connection, event: Event) -> Sequence[str]:
    codes = select(event_tables.c.code).filter_by(event=event.id, round=event.round)
    return connection.scalars(codes.where(IS_IN_PLAY).order_by(event_tables.c.number)).all()


def seat_round(
    connection: Connection, event: Event, env: Environment, needed: int = MIN_PLAYERS
) -> bool:
    """Those who are in another event sit it out. False if that leaves fewer than are `needed`."""
    clashes.lock_seating(connection)
    free = {*playing(connection, event)} - clashes.busy_players(connection, event).keys()
    if len(free) < needed:
        return False
    standings = [each for each in standings_of(connection, event) if each.tally.player in free]
    if late := [each for each in standings if each.is_late and not each.tally.rounds]:
        theirs = entries.c.player.in_([each.tally.player for each in late])
        starting = update(entries).filter_by(event=event.id).where(theirs)
        connection.execute(starting.values(start_points=late[0].start_points))
    event.round += 1
    event.state, event.is_break, event.next_at = "running", False, None
    event.seated_at, event.looked_at = env.unix_time(), None
    settings = event.settings
    points = {each.tally.player: each.points for each in standings}
    seating = _choose_seating(connection, event, list(points), env)
    people = entrants(connection, event)
    shown = number_namesakes(people)
    codes, new = _free_codes(connection, len(seating), env), []
    for number, (code, seated) in enumerate(zip(codes, seating, strict=True), 1):
        place = event.id, event.round, settings.rounds, number
        # The change that seats it may yet have news for it.
        match = Match(*place, settings.games_per_round, event.version - 1)
        # Who plays after whom matters, so it is drawn.
        drawn = env.rng.sample(seated, len(seated))
        order = [(people[each], shown[each].name, points[each]) for each in drawn]
        for each in seated:
            announce_with(connection, "me/events", each, Seated(event.id, event.round, code))
        new.append(matches.set_up(code, settings.table, event.club, match, order, env))
    insert_unheld(connection, new)
    key = event.id, event.round
    _NEW_TABLES.run(connection, [(*key, n, code, 0, False, "") for n, code in enumerate(codes, 1)])
    _NEW_SEATS.run(
        connection,
        [
            (*key, each, n, 0, 0, 0, None, 0)
            for n, seated in enumerate(seating, 1)
            for each in seated
        ],
    )
    connection.execute(update(entries).filter_by(event=event.id).values(is_ready=False))
    return True


def _choose_seating(
    connection: Connection, event: Event, ranked: list[int], env: Environment
) -> pairing.Tables:
    settings = event.settings
    if event.round == 1:
        return pairing.seat_at_random(ranked, settings.table.seats, env.rng)
    if settings.final_table and event.round == settings.rounds:
        return pairing.seat_in_order(ranked, settings.table.seats)
    past: defaultdict[int, defaultdict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    sat = select(event_seats.c.round, event_seats.c.table_number, event_seats.c.player)
    for number, table, player in connection.execute(sat.filter_by(event=event.id)).all():
        past[number][table].append(player)
    earlier = (list(each.values()) for each in past.values())
    return pairing.seat_by_score(ranked, settings.table.seats, earlier)


def _free_codes(connection: Connection, count: int, env: Environment) -> list[str]:
    codes: set[str] = set()
    while len(codes) < count:
        drawn = {new_table_code(env.rng) for _ in range(count - len(codes))}
        taken = connection.scalars(select(tables.c.id).where(tables.c.id.in_(drawn)))
        codes |= drawn - set(taken)
    return sorted(codes)


def _count_as_finished(connection: Connection, event: Event) -> None:
    """Those who withdrew, but as it has turned out missed no game by that."""
    played_all = select(event_seats.c.player).filter_by(event=event.id, round=event.round, missed=0)
    withdrawn = update(entries).filter_by(event=event.id, status="withdrawn")
    has_played = entries.c.player.in_(played_all.where(event_seats.c.games > 0))
    connection.execute(withdrawn.where(has_played).values(status="playing"))


def _finish(connection: Connection, event: Event, now: float) -> None:
    event.state, event.ended_at, event.next_at = "over", int(now), None
    event.is_break = event.is_paused = False
    event.waits_since = event.first_back_at = None
    announce_places(connection, event)
