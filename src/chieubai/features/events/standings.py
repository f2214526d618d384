"""Reads an event's players and their scores, for `table/standings.py` to rank."""

from typing import Final

from sqlalchemy import Connection, func, select

from chieubai.features.events.event import IS_PLAYING, Event
from chieubai.store.bulk import Bulk
from chieubai.store.players import people_of
from chieubai.store.schema import entries, event_seats
from chieubai.table.person import Person
from chieubai.table.standings import Standing, Tally, rank

_ANNOUNCE: Final = Bulk.updating(entries, "place", "mark")


def entrants(connection: Connection, event: Event, *others: int) -> dict[int, Person]:
    """In the order of entry, and then the `others`."""
    entered = select(entries.c.player).filter_by(event=event.id).order_by(entries.c.number)
    return people_of(connection, [*connection.scalars(entered), *others])


def standings_of(connection: Connection, event: Event) -> list[Standing]:
    """Best first. A finished event has the places that it announced, whatever the rules are now."""
    standings = _work_out(connection, event)
    if event.state in ("over", "cancelled"):
        stored = select(entries.c.player, entries.c.place, entries.c.mark).filter_by(event=event.id)
        announced = {row.player: row for row in connection.execute(stored)}
        for standing in standings:
            row = announced[standing.tally.player]
            standing.place, standing.mark = row.place, row.mark if row.place else standing.mark
        standings.sort(key=lambda standing: (standing.place is None, standing.place))
    return standings


def announce_places(connection: Connection, event: Event) -> None:
    placed = [each for each in _work_out(connection, event) if each.place]
    _ANNOUNCE.run(connection, [(event.id, it.tally.player, it.place, it.mark) for it in placed])


def _work_out(connection: Connection, event: Event) -> list[Standing]:
    """Those who left before they were ever seated are not among them."""
    seats = event_seats.c
    sums = [func.sum(seats[name]).label(name) for name in ("points", "games", "missed", "wins")]
    totals = (
        select(seats.player, func.min(seats.round).label("first"), func.count().label("rounds"))
        .add_columns(*sums, func.max(seats.points).filter(seats.games > 0).label("best"))
        .where(seats.event == event.id)
        .group_by(seats.player)
        .subquery()
    )
    rows = connection.execute(
        select(*entries.c["player", "status", "is_out", "start_points"], totals.c.first)
        .add_columns(*totals.c["rounds", "points", "games", "missed", "wins", "best"])
        .outerjoin(totals, totals.c.player == entries.c.player)
        .where(entries.c.event == event.id, IS_PLAYING | totals.c.player.is_not(None))
        .order_by(entries.c.number)
    ).all()
    # PostgreSQL's sums are decimals.
    tallies = [
        Tally(player, status, is_out, start, first, rounds, int(points), games, missed, wins, best)
        if rounds
        else Tally(player, status, is_out, start)
        for player, status, is_out, start, first, rounds, points, games, missed, wins, best in rows
    ]
    is_running = event.state == "running"
    return rank(tallies, event.round, event.settings.games_per_round, is_running=is_running)
