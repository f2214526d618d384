"""Works every event's standings out again from the moves of its games.

It shares no code with what adds up the scores, so that a fault there is found.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Final, TypeAlias

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, RowMapping, Select, Table, func, inspect, literal_column, select

from chieubai.records.replaying import replay
from chieubai.store.games import decode_players, decode_record
from chieubai.store.schema import AnyRow, entries, event_seats, event_tables, events, games, ledger
from chieubai.table.standings import Tally, rank

_Scores: TypeAlias = defaultdict[tuple[int, int], Counter[str]]
"""By round and player."""

_TOTALS: Final = ("table_number", "points", "games", "wins", "missed")


class _Settings(Struct):
    games_per_round: int


class _ListedGame(Struct):
    id: str
    players: list[int | None]
    points: list[int]
    winner: int | None
    missed: list[int] = []


def check_events(connection: Connection) -> Iterator[str]:
    if not inspect(connection).has_table(events.name):
        return
    listed = 0
    # A room that is not yet upgraded lacks some columns, here and below.
    found = select(*events.c["id", "state", "settings", "round"]).order_by(events.c.id)
    for event in connection.execute(found).all():
        scores: _Scores = defaultdict(Counter)
        counted: set[str] = set()
        try:
            faults = list(_check_tables(connection, event, scores, counted))
            seats = _rows_of(connection, event_seats, event)
            faults += _check_seats(seats, scores)
            faults += _check_places(connection, event, seats, scores)
        except (msgspec.MsgspecError, ValueError, OverflowError) as error:
            faults = [f"it cannot be read: {error}"]
        listed += len(counted)
        yield from (f"event {event.id}: {fault}" for fault in faults)
    paid = select(func.count(ledger.c.game_id.distinct())).where(ledger.c.reason == "event_game")
    if (count := connection.scalar(paid)) != listed:
        yield f"{count:,} games were played for points, but the events list {listed:,}"


def _check_tables(
    connection: Connection, event: AnyRow, scores: _Scores, counted: set[str]
) -> Iterator[str]:
    most = msgspec.json.decode(event.settings, type=_Settings).games_per_round
    tables = connection.execute(select(event_tables).filter_by(event=event.id)).all()
    if (seated := sorted({table.round for table in tables})) != list(range(1, event.round + 1)):
        yield f"it is at round {event.round}, but has tables for rounds {seated}"
    for table in tables:
        where = f"round {table.round}, table {table.number}"
        listed = msgspec.json.Decoder(_ListedGame).decode_lines(table.games)
        if not len(listed) == table.played <= most:
            yield f"{where} lists {len(listed)} games, and has played {table.played} of {most}"
        for game in listed:
            if game.id in counted:
                yield f"{where} counts game {game.id} again"
            counted.add(game.id)
            if not _is_as_played(connection, game, table.code):
                yield f"{where} lists game {game.id} otherwise than it was played"
            for seat, (player, points) in enumerate(zip(game.players, game.points, strict=True)):
                if player is not None:
                    score = scores[table.round, player]
                    score.update(points=points, games=1, wins=int(seat == game.winner))
                    score["missed"] += seat in game.missed
                    score["table_number"] = table.number


def _is_as_played(connection: Connection, game: _ListedGame, code: str) -> bool:
    played = select(games.c.players, games.c.record).filter_by(id=game.id, table_id=code)
    row = connection.execute(played).first()
    if row is None or (result := replay(decode_record(row.record)).result) is None:
        return False
    players = [dealt.player for dealt in decode_players(row.players)]
    return game == _ListedGame(game.id, players, list(result.net), result.winner, game.missed)


def _rows_of(connection: Connection, table: Table, event: AnyRow) -> Sequence[RowMapping]:
    stored: Select[Any] = select(literal_column("*")).where(table.c.event == event.id)
    return connection.execute(stored).mappings().all()


def _check_seats(seats: Sequence[RowMapping], scores: _Scores) -> Iterator[str]:
    stored = {
        (seat["round"], seat["player"]): {name: seat.get(name, 0) for name in _TOTALS}
        for seat in seats
        if seat["games"] or seat["points"] or seat["wins"] or seat.get("missed")
    }
    for key in sorted(stored.keys() | scores.keys()):
        if (held := stored.get(key)) != (due := dict(scores.get(key, {})) or None):
            yield f"round {key[0]}, player {key[1]} has {held}, but the games make {due}"


def _check_places(
    connection: Connection, event: AnyRow, seats: Sequence[RowMapping], scores: _Scores
) -> Iterator[str]:
    rounds = defaultdict(list)
    for seat in seats:
        rounds[seat["player"]].append(seat["round"])
    entered = {entry["player"]: entry for entry in _rows_of(connection, entries, event)}
    tallies = [_tally(entry, rounds[player], scores) for player, entry in entered.items()]
    most = msgspec.json.decode(event.settings, type=_Settings).games_per_round
    for standing in rank(tallies, event.round, most, is_running=False):
        entry = entered[player := standing.tally.player]
        place = standing.place if event.state == "over" else None
        mark = standing.mark if place else None
        if entry["place"] != place:
            yield f"player {player} has place {entry['place']}, but the games make {place}"
        elif entry.get("mark", mark) != mark:
            yield f"player {player} is marked {entry['mark']}, but the games make {mark}"


def _tally(entry: RowMapping, rounds: list[int], scores: _Scores) -> Tally:
    own = [scores[key] for number in rounds if (key := (number, entry["player"])) in scores]
    return Tally(
        entry["player"],
        entry["status"],
        is_out=bool(entry.get("is_out")),
        start_points=entry["start_points"],
        first_round=min(rounds, default=None),
        rounds=len(rounds),
        best_round=max((score["points"] for score in own), default=None),
        **{name: sum(score[name] for score in own) for name in _TOTALS[1:]},
    )
