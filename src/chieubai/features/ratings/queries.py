"""What everybody may know of a player's results."""

from typing import Final

from msgspec import Struct
from sqlalchemy import Connection, func, select

from chieubai.protocol.refusals import RefusedError
from chieubai.store.schema import games, ledger, players, results

CHART_GAMES: Final = 500
LEADERS: Final = 50


class ChartPoint(Struct, frozen=True, gc=False):
    """The player's net chips in all their games of this kind, after one that ended `at`."""

    at: int
    net: int


class GameResults(Struct, frozen=True):
    """`rating` and `rank` are null until the player has had a game without bots.

    A banned player has no `rank`.
    """

    game: str
    games: int
    wins: int
    net: int
    rated_games: int
    rating: int | None
    rank: int | None
    chart: list[ChartPoint]


class Profile(Struct, frozen=True):
    """`is_program` marks somebody's own bot."""

    id: int
    name: str
    is_program: bool
    joined_at: int
    results: list[GameResults]
    avatar: str | None


class Leader(Struct, frozen=True):
    player: int
    name: str
    rating: int
    rated_games: int
    avatar: str | None


def profile(connection: Connection, player: int) -> Profile:
    found = connection.execute(select(players).where(players.c.id == player)).first()
    if found is None or found.standing == "deleted":
        raise RefusedError("not_found", "there is no such player")
    recent = connection.execute(
        select(games.c.game, ledger.c.at, ledger.c.chips)
        .join(games, games.c.id == ledger.c.game_id)
        .where(ledger.c.player == player)
        .order_by(ledger.c.id.desc())
        .limit(CHART_GAMES)
    ).all()
    by_game = []
    for row in connection.execute(select(results).where(results.c.player == player)).all():
        chart, net = [], row.net
        for game, at, chips in recent:
            if game == row.game:
                chart.append(ChartPoint(at, net))
                net -= chips
        is_ranked = row.rating is not None and found.standing == "active"
        rank = _rank(connection, row.game, row.rating) if is_ranked else None
        totals = row.games, row.wins, row.net, row.rated_games
        by_game.append(GameResults(row.game, *totals, row.rating, rank, chart[::-1]))
    return Profile(
        found.id, found.name, found.owner is not None, found.created_at, by_game, found.avatar
    )


def leaders(connection: Connection, game: str) -> list[Leader]:
    rows = connection.execute(
        select(
            players.c.id, players.c.name, results.c.rating, results.c.rated_games, players.c.avatar
        )
        .join(players)
        .where((results.c.game == game) & results.c.rating.is_not(None))
        .where(players.c.standing == "active")
        .order_by(results.c.rating.desc())
        .limit(LEADERS)
    )
    return [Leader(*row) for row in rows]


def _rank(connection: Connection, game: str, rating: int) -> int:
    """Counts in the index alone and takes off the banned, since a join visits everybody above."""
    is_above = (results.c.game == game) & (results.c.rating > rating)
    above = select(func.count()).select_from(results).where(is_above)
    has_result_above = select(results).where(results.c.player == players.c.id, is_above).exists()
    hidden = select(func.count()).where(players.c.standing != "active", has_result_above)
    return 1 + connection.execute(above).scalar_one() - connection.execute(hidden).scalar_one()
