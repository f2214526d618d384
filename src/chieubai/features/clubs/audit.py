"""Works every club's standings out again from the moves of the games at its tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Final, TypeAlias

import msgspec
from sqlalchemy import Connection, select, true

from chieubai.records.replaying import result_of
from chieubai.store.games import decode_players, decode_record
from chieubai.store.maintenance.shared import has_column, stream
from chieubai.store.schema import AnyRow, club_results, clubs, games, ledger, players

_Sums: TypeAlias = defaultdict[tuple[str, str, int], Counter[str]]
"""By month, game and player."""

_TOTALS: Final = ("games", "wins", "net")
_PARTS_OF_A_STAKE: Final = 1_000
_ZONES_APART_SECONDS: Final = 15 * 3600


def check_clubs(connection: Connection) -> Iterator[str]:
    # Before the upgrade, the games do not say where they were counted.
    if not has_column(connection, games.c.club_month):
        return
    of_events = select(ledger.c.game_id).filter_by(reason="event_game")
    counted = (
        select(*games.c["id", "club", "club_month", "ended_at", "players", "record"])
        .where(games.c.club.in_(select(clubs.c.id)), games.c.is_rated == true())
        .where(games.c.club_month.is_distinct_from(""), games.c.id.not_in(of_events))
        .order_by(games.c.club)
    )
    unplayed = set(connection.scalars(select(clubs.c.id)))
    for club, played in groupby(stream(connection, counted), lambda row: row.club):
        unplayed.remove(club)
        yield from (f"club {club}: {fault}" for fault in _check_club(connection, club, played))
    for club in sorted(unplayed):
        yield from (f"club {club}: {fault}" for fault in _check_club(connection, club, ()))


def _check_club(connection: Connection, club: str, played: Iterable[AnyRow]) -> Iterator[str]:
    gaps: _Sums = defaultdict(Counter)
    for game in played:
        if game.club_month not in _months_at(game.ended_at):
            yield f"game {game.id} is counted in {game.club_month or 'no month'}"
        try:
            _subtract(gaps, game)
        except (msgspec.MsgspecError, ValueError, OverflowError):
            yield f"game {game.id} cannot be replayed"
    for row in connection.execute(select(club_results).filter_by(club=club)).mappings():
        new = {name: row[name] - row[f"old_{name}"] for name in _TOTALS}
        gaps[row["month"], row["game"], row["player"]].update(new)
    for (month, kind, player), gap in sorted(gaps.items()):
        named = ", ".join(f"{name} {by:+,}" for name, by in gap.items() if by)
        # A deleted player's rows go with them.
        standing = select(players.c.standing).filter_by(id=player)
        if named and connection.scalar(standing) != "deleted":
            yield f"player {player}'s {kind} results for {month} differ from the games by {named}"


def _months_at(unix_time: int) -> set[str]:
    """Return the moment's month in every time zone, since the club may have changed its own."""
    times = unix_time - _ZONES_APART_SECONDS, unix_time + _ZONES_APART_SECONDS
    return {f"{datetime.fromtimestamp(each, UTC):%Y-%m}" for each in times}


def _subtract(gaps: _Sums, game: AnyRow) -> None:
    record = decode_record(game.record)
    result = result_of(record)
    for seat, (dealt, net) in enumerate(zip(decode_players(game.players), result.net, strict=True)):
        parts = round(net * _PARTS_OF_A_STAKE / record.stake)
        own = gaps[game.club_month or "no month", record.game, dealt.player or 0]
        own.subtract({"games": 1, "wins": int(seat == result.winner), "net": parts})
