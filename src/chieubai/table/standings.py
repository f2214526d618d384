"""The order and the places of an event's players. Every view of them, and the audit, asks here."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

EntryStatus: TypeAlias = Literal["playing", "withdrawn", "removed"]
Mark: TypeAlias = Literal["out", "removed", "withdrawn", "unplayed", "absent"]
"""Why a player ranks below all the unmarked, and is not on the podium.

One who is "out" of the room or of the event's club has no place at all, and nor has one whose games
all went "unplayed". One who is "absent" has missed more than half of them.
"""


class Tally(Struct, gc=False):
    """An entry, and the sums of the `rounds` in which it had a seat.

    `missed` counts those of its `games` in which the player took no part.
    """

    player: int
    status: EntryStatus
    is_out: bool
    start_points: int
    first_round: int | None = None
    rounds: int = 0
    points: int = 0
    games: int = 0
    missed: int = 0
    wins: int = 0
    best_round: int | None = None


class Standing(Struct, gc=False):
    """`points` include the `start_points` of a player who `is_late`."""

    tally: Tally
    start_points: int
    points: int
    is_late: bool
    mark: Mark | None
    place: int | None = None


def rank(
    tallies: Iterable[Tally], round: int, games_per_round: int, *, is_running: bool
) -> list[Standing]:
    """The best first. Those who are level keep their order, and share a place."""
    tallies = list(tallies)
    lowest = min((each.start_points + each.points for each in tallies if each.rounds), default=0)
    standings = []
    for tally in tallies:
        # It follows the lowest score until the player is seated, so coming late never pays.
        start = lowest if is_running and not tally.rounds else tally.start_points
        is_late = round > 0 and tally.first_round != 1
        mark = _mark_of(tally, round, games_per_round, has_ended=round > 0 and not is_running)
        standings.append(Standing(tally, start, start + tally.points, is_late, mark))
    standings.sort(key=_merit, reverse=True)
    for standing, place in zip(standings, number_places(map(_merit, standings)), strict=True):
        standing.place = place if _earns_place(standing.tally) else None
    return standings


def number_places(merits: Iterable[object]) -> Iterator[int]:
    """Of those who come best first: 1, 2, 2, 4."""
    place, last = 0, None
    for number, merit in enumerate(merits, 1):
        place, last = place if merit == last else number, merit
        yield place


def _earns_place(tally: Tally) -> bool:
    return tally.games > tally.missed and not tally.is_out


def _mark_of(tally: Tally, round: int, games_per_round: int, *, has_ended: bool) -> Mark | None:
    if tally.is_out:
        return "out"
    if tally.status != "playing":
        return tally.status
    played = tally.games - tally.missed
    if not played and (tally.games or has_ended):
        return "unplayed"
    sat_out = round - tally.first_round + 1 - tally.rounds if tally.first_round else 0
    return "absent" if tally.missed + sat_out * games_per_round > played else None


def _merit(standing: Standing) -> tuple[bool, bool, int, int, int]:
    tally = standing.tally
    is_unmarked = standing.mark is None
    return _earns_place(tally), is_unmarked, standing.points, tally.wins, tally.best_round or 0
