"""A player's results and ratings."""

from typing import Final

from msgspec import Struct
from sqlalchemy import Connection, select

from chieubai.features.ratings.leaderboard import Missing, missing_for, rank_of
from chieubai.protocol.refusals import RefusedError
from chieubai.store.games import is_open_to
from chieubai.store.schema import games, ledger, pairings, players, ratings, results

CHART_GAMES: Final = 500


class ChartPoint(Struct, frozen=True, gc=False):
    """The player's net chips in all their games of this kind, after one that ended `at`."""

    at: int
    net: int


class GameResults(Struct, frozen=True):
    """`rating` is null until the player has had a game without bots.

    An event's games are played for points, so `net` and `chart` leave them out.

    `rank` is null unless they are on the leaderboard, and then `missing` says what it would take.
    Both are null for a program and for a banned player.
    """

    game: str
    games: int
    wins: int
    net: int
    rated_games: int
    rating: int | None
    rank: int | None
    chart: list[ChartPoint]
    missing: Missing | None


class Profile(Struct, frozen=True):
    """`is_program` marks somebody's own bot."""

    id: int
    name: str
    is_program: bool
    joined_at: int
    results: list[GameResults]
    avatar: str | None


class Opponent(Struct, frozen=True):
    """What a player's rating keeps about one opponent. A game is shared among its opponents."""

    game: str
    opponent: int
    games: float
    margin: float
    opponent_strength: float


def profile(connection: Connection, player: int, asker: int | None = None) -> Profile:
    """The totals count every game, but the chart leaves out those that the asker may not see."""
    found = connection.execute(select(players).where(players.c.id == player)).first()
    if found is None or found.standing == "deleted":
        raise RefusedError("not_found", "there is no such player")
    recent = connection.execute(
        select(games.c.game, ledger.c.at, ledger.c.chips, is_open_to(asker))
        .join(games, games.c.id == ledger.c.game_id)
        .where(ledger.c.player == player, ledger.c.reason == "game")
        .order_by(ledger.c.id.desc())
        .limit(CHART_GAMES)
    ).all()
    by_game = []
    is_rating = (ratings.c.player == results.c.player) & (ratings.c.game == results.c.game)
    rated = select(results, ratings.c.rating, ratings.c.games.label("counted"))
    own = rated.outerjoin(ratings, is_rating).where(results.c.player == player)
    for row in connection.execute(own.order_by(results.c.game)).all():
        chart, net = [], row.net
        for game, at, chips, is_open in recent:
            if game == row.game:
                if is_open or asker == player:
                    chart.append(ChartPoint(at, net))
                net -= chips
        rank = missing = None
        if found.standing == "active" and found.maker is None:
            is_guest = found.username is None
            missing = missing_for(connection, player, row.game, row.counted or 0, is_guest=is_guest)
            rank = None if missing else rank_of(connection, row.game, row.rating)
        totals = row.games, row.wins, row.net, row.rated_games
        by_game.append(GameResults(row.game, *totals, row.rating, rank, chart[::-1], missing))
    return Profile(
        found.id, found.name, found.maker is not None, found.created_at, by_game, found.avatar
    )


def own_profile(connection: Connection, player: int) -> Profile:
    return profile(connection, player, player)


def opponents_of(connection: Connection, player: int) -> list[Opponent]:
    columns = (pairings.c[name] for name in Opponent.__struct_fields__)
    met = select(*columns).where(pairings.c.player == player)
    in_order = met.order_by(pairings.c.game, pairings.c.opponent)
    return [Opponent(*row) for row in connection.execute(in_order)]
