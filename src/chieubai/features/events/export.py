"""An event's standings as the table of a spreadsheet."""

from typing import Final

from sqlalchemy import Connection, select

from chieubai.api.spreadsheet import LANGUAGES, Cell, Table
from chieubai.features.events.standings import entrants, scores_of
from chieubai.features.events.views import load_visible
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
    "playing": ("", ""),
    "withdrawn": ("Đã rút lui", "Withdrew"),
    "removed": ("Bị loại khỏi giải", "Removed"),
    "deleted": ("Người chơi đã xoá", "Deleted player"),
}


def to_table(connection: Connection, event_id: str, asker: int | None, language: str) -> Table:
    """A row's points are the sum of its rounds and of those at a late entry."""
    event = load_visible(connection, event_id, asker)
    words = {key: both[LANGUAGES.index(language)] for key, both in _WORDS.items()}
    scores, people = scores_of(connection, event), number_namesakes(entrants(connection, event))
    sat = select(event_seats.c.player, event_seats.c.round, event_seats.c.points)
    won = {(p, n): points for p, n, points in connection.execute(sat.filter_by(event=event.id))}
    numbers = range(1, event.round + 1)
    head = [
        *(words[key] for key in ("place", "player", "points", "games", "wins")),
        *(f"{words['round']} {number}" for number in numbers),
        *(words["start"], words["note"]),
    ]
    rows: list[list[Cell]] = []
    for score in scores:
        name = people[score.player].name or words["deleted"]
        by_round = (won.get((score.player, number)) for number in numbers)
        totals = score.place, name, score.points, score.games, score.wins
        rows.append([*totals, *by_round, score.start_points or None, words[score.status]])
    return Table(words["standings"], head, rows)
