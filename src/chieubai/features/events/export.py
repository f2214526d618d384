"""An event's standings as the table of a spreadsheet."""

from typing import Final

from sqlalchemy import Connection, select

from chieubai.api.spreadsheet import LANGUAGES, Cell, Table
from chieubai.features.events.access import load_visible
from chieubai.features.events.standings import entrants, standings_of
from chieubai.store.schema import event_seats
from chieubai.table.names import number_namesakes

_WORDS: Final = {
    "standings": ("Xếp hạng", "Standings"),
    "place": ("Hạng", "Place"),
    "player": ("Người chơi", "Player"),
    "points": ("Điểm", "Points"),
    "games": ("Số ván", "Games"),
    "wins": ("Ván thắng", "Wins"),
    "start": ("Điểm khi vào muộn", "Points at late entry"),
    "round": ("Vòng", "Round"),
    "note": ("Ghi chú", "Note"),
    "late": ("Vào muộn", "Joined late"),
    "unplayed": ("Không chơi ván nào", "Did not play"),
    "absent": ("Vắng quá nửa số ván", "Missed most games"),
    "out": ("Không còn trong hội hoặc phòng", "No longer in the club or the room"),
    "withdrawn": ("Đã rút lui", "Withdrew"),
    "removed": ("Bị loại khỏi giải", "Removed"),
    "deleted": ("Người chơi đã xoá", "Deleted player"),
}


def to_table(connection: Connection, event_id: str, asker: int | None, language: str) -> Table:
    """A row's points are the sum of its rounds and of those at a late entry."""
    event = load_visible(connection, event_id, asker)
    words = {key: both[LANGUAGES.index(language)] for key, both in _WORDS.items()}
    people = number_namesakes(entrants(connection, event))
    sat = select(event_seats.c.player, event_seats.c.round, event_seats.c.points)
    won = {(p, n): points for p, n, points in connection.execute(sat.filter_by(event=event.id))}
    numbers = range(1, event.round + 1)
    head = [
        *(words[key] for key in ("place", "player", "points", "games", "wins")),
        *(f"{words['round']} {number}" for number in numbers),
        *(words["start"], words["note"]),
    ]
    rows: list[list[Cell]] = []
    for standing in standings_of(connection, event):
        tally, note = standing.tally, standing.mark or ("late" if standing.is_late else None)
        name = people[tally.player].name or words["deleted"]
        by_round = (won.get((tally.player, number)) for number in numbers)
        totals = standing.place, name, standing.points, tally.games, tally.wins
        rows.append(
            [*totals, *by_round, standing.start_points or None, words[note] if note else ""]
        )
    return Table(words["standings"], head, rows)
