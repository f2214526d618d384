"""An event's players, their scores and their places."""

from msgspec import Struct
from sqlalchemy import Connection, func, select

from chieubai.features.events.event import EntryStatus, Event
from chieubai.store.players import people_of
from chieubai.store.schema import entries, event_seats
from chieubai.table.person import Person


class Score(Struct, gc=False):
    """`points` include the `start_points` of a late entry. `best_round` is None before any game."""

    player: int
    status: EntryStatus
    start_points: int
    points: int
    games: int
    wins: int
    best_round: int | None
    place: int = 0


def entrants(connection: Connection, event: Event) -> dict[int, Person]:
    """In the order of entry, and then the organisers."""
    entered = select(entries.c.player).filter_by(event=event.id).order_by(entries.c.number)
    return people_of(connection, [*connection.scalars(entered), *event.organisers])


def scores_of(connection: Connection, event: Event) -> list[Score]:
    """Best first. Those who left before they were ever seated are not among them."""
    seats = event_seats.c
    totals = (
        select(
            seats.player,
            func.sum(seats.points).label("points"),
            func.sum(seats.games).label("games"),
            func.sum(seats.wins).label("wins"),
            func.max(seats.points).filter(seats.games > 0).label("best"),
        )
        .where(seats.event == event.id)
        .group_by(seats.player)
        .subquery()
    )
    own = entries.c.player, entries.c.status, entries.c.start_points
    rows = connection.execute(
        select(*own, totals.c.points, totals.c.games, totals.c.wins, totals.c.best)
        .outerjoin(totals, totals.c.player == entries.c.player)
        .where(entries.c.event == event.id)
        .where((entries.c.status == "playing") | totals.c.player.is_not(None))
        .order_by(entries.c.number)
    ).all()
    scores = [
        Score(player, status, start, start + int(points or 0), games or 0, wins or 0, best)
        for player, status, start, points, games, wins, best in rows
    ]
    return ranked(scores, is_final=event.state == "over")


def ranked(scores: list[Score], *, is_final: bool) -> list[Score]:
    """Sorts them and fills in their places. Those who are level keep their order."""

    def merit(score: Score) -> tuple[bool, bool, int, int, int]:
        # A late entrant whose round never came goes last.
        counts = score.games > 0 or not is_final
        return counts, score.status == "playing", score.points, score.wins, score.best_round or 0

    scores.sort(key=merit, reverse=True)
    for index, score in enumerate(scores):
        is_level = index > 0 and merit(score) == merit(scores[index - 1])
        score.place = scores[index - 1].place if is_level else index + 1
    return scores
