"""A club's league: results at its tables and places in its events, for a month or for all time."""

from collections import defaultdict
from typing import Final

from sqlalchemy import Connection, func, select

from chieubai.features.clubs.bodies import ClubPlace, ClubStanding, ClubStandings, CountedEvent
from chieubai.features.clubs.membership import roles_in
from chieubai.features.clubs.results import PARTS_OF_A_STAKE, month_of
from chieubai.features.events.event import from_row
from chieubai.protocol.refusals import RefusedError
from chieubai.store.members import check_member, members_of
from chieubai.store.players import people_of
from chieubai.store.schema import club_results, clubs, entries, events
from chieubai.table.names import number_namesakes
from chieubai.table.standings import number_places

MAX_EVENTS: Final = 100
"""Only this many of a period's events count, the latest first."""
MAX_MONTHS: Final = 240


def standings_of(
    connection: Connection, club: str, asker: int, period: str, game: str | None, now: float
) -> ClubStandings:
    """`period` is a month, `current` or `all`. Only the present members are in it."""
    club = check_member(connection, club, asker)
    if period not in ("current", "all") and not "01" <= period[-2:] <= "12":
        raise RefusedError("bad_request", f"{period} is not a month, as 2027-02 is")
    zone = connection.execute(select(clubs.c.time_zone).filter_by(id=club)).scalar_one()
    present = month_of(now, zone)
    period = present if period == "current" else period

    over = select(events.c.id, events.c.ended_at).filter_by(club=club, state="over")
    ended = connection.execute(over.order_by(events.c.ended_at.desc(), events.c.id)).all()
    event_months = {event: month_of(at, zone) for event, at in ended}
    in_period = [event for event, month in event_months.items() if period in (month, "all")]
    counted = _counted_events(connection, in_period[:MAX_EVENTS], game)
    places = _places(connection, club, [event.id for event in counted])

    totals = _totals(connection, club, period, game)
    only_in_events = sorted(
        places.keys() - totals.keys(), key=lambda p: (min(each.place for each in places[p]), p)
    )
    listed = [*totals, *only_in_events]
    # Namesakes have the numbers that they have in the list of members.
    people = number_namesakes(people_of(connection, [*roles_in(connection, club), *listed]))
    numbers = number_places((net, wins) for net, wins, _ in totals.values())
    rows: list[ClubStanding] = []
    for player in listed:
        net, wins, games = totals.get(player, (0, 0, 0))
        who = player, people[player].name, people[player].avatar, next(numbers, None)
        rows.append(ClubStanding(*who, net / PARTS_OF_A_STAKE, games, wins, places[player]))

    played = connection.scalars(select(club_results.c.month).filter_by(club=club).distinct())
    earlier = sorted({*played, *event_months.values()} - {present}, reverse=True)
    return ClubStandings(period, [present, *earlier][:MAX_MONTHS], rows, counted)


def _totals(
    connection: Connection, club: str, period: str, game: str | None
) -> dict[int, tuple[int, int, int]]:
    """Each player's net, wins and games, the best first."""
    results = club_results.c
    net, wins, games = func.sum(results.net), func.sum(results.wins), func.sum(results.games)
    query = select(results.player, net, wins, games).filter_by(club=club)
    query = query.where(results.player.in_(members_of(club)))
    query = query if period == "all" else query.filter_by(month=period)
    query = query.filter_by(game=game) if game else query
    best_first = query.group_by(results.player).order_by(net.desc(), wins.desc(), results.player)
    rows = connection.execute(best_first)
    return {player: (int(net), int(wins), int(games)) for player, net, wins, games in rows}


def _counted_events(connection: Connection, ids: list[str], game: str | None) -> list[CountedEvent]:
    found = connection.execute(select(events).where(events.c.id.in_(ids)))
    tables = {row.id: from_row(row).settings.table for row in found}
    return [CountedEvent(id, tables[id].name) for id in ids if game in (None, tables[id].game)]


def _places(connection: Connection, club: str, ids: list[str]) -> defaultdict[int, list[ClubPlace]]:
    """Return each member's places in those events, the best first."""
    rows = connection.execute(
        select(entries.c.player, entries.c.event, entries.c.place, entries.c.mark)
        .where(entries.c.event.in_(ids), entries.c.place.is_not(None))
        .where(entries.c.player.in_(members_of(club)))
        .order_by(entries.c.mark.is_not(None), entries.c.place, entries.c.event)
    )
    places = defaultdict(list)
    for player, event, place, mark in rows:
        places[player].append(ClubPlace(event, place, mark))
    return places
