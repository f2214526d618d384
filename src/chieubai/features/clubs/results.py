"""Adds each game at a club's table to its month, in the transaction that stores the game."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Final
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects import postgresql, sqlite

from chieubai.features.clubs.bodies import ClubMonth
from chieubai.store.announcing import announce
from chieubai.store.games import is_rated
from chieubai.store.schema import club_results, clubs, games
from chieubai.table.table import FinishedGame

PARTS_OF_A_STAKE: Final = 1_000

_SUMS: Final = ("games", "wins", "net")


def month_of(unix_time: float, time_zone: str) -> str:
    return datetime.fromtimestamp(unix_time, ZoneInfo(time_zone)).strftime("%Y-%m")


def add_club_games(connection: Connection, finished: Sequence[FinishedGame]) -> None:
    by_club: defaultdict[str, list[FinishedGame]] = defaultdict(list)
    for game in finished:
        if game.club and game.match is None and is_rated(game.deal.players):
            by_club[game.club].append(game)
    if by_club:
        zones = select(clubs.c.id, clubs.c.time_zone).where(clubs.c.id.in_(by_club))
        for club, zone in connection.execute(zones.order_by(clubs.c.id)).all():
            _add(connection, club, month_of(time.time(), zone), by_club[club])
            announce(connection, f"club/{club}")


def results_of(connection: Connection, player: int) -> list[ClubMonth]:
    own = select(club_results).filter_by(player=player)
    return [
        ClubMonth(row.club, row.month, row.game, row.games, row.wins, row.net / PARTS_OF_A_STAKE)
        for row in connection.execute(own.order_by(*club_results.primary_key))
    ]


def _add(connection: Connection, club: str, month: str, finished: list[FinishedGame]) -> None:
    counted = update(games).where(games.c.id.in_([game.deal.id for game in finished]))
    connection.execute(counted.values(club_month=month))
    sums: defaultdict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for game in finished:
        for seat, dealt in enumerate(game.deal.players):
            assert dealt.player is not None
            net = round(game.result.net[seat] * PARTS_OF_A_STAKE / game.record.stake)
            wins = int(seat == game.result.winner)
            sums[dealt.player, game.record.game].update(games=1, wins=wins, net=net)
    # In one order, so that two nodes never wait for each other's rows.
    rows = [
        {"club": club, "month": month, "player": player, "game": game, **sums[player, game]}
        for player, game in sorted(sums)
    ]
    is_postgres = connection.dialect.name == "postgresql"
    new = (postgresql.insert if is_postgres else sqlite.insert)(club_results).values(rows)
    added = {name: club_results.c[name] + new.excluded[name] for name in _SUMS}
    connection.execute(
        new.on_conflict_do_update(index_elements=club_results.primary_key, set_=added)
    )
