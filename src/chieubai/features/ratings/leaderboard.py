"""Who is listed on a game's leaderboard, and where.

It is worked out at each request, so that a new account, a ban or a deletion counts at once,
for the player's opponents too.
"""

from typing import Final

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, FromClause, Select, func, literal_column, select

from chieubai.store.schema import pairings, players, ratings

LEADERS: Final = 50
GAMES_TO_BE_LISTED: Final = 30
OPPONENTS_TO_BE_LISTED: Final = 3


class Leader(Struct, frozen=True):
    player: int
    name: str
    rating: int
    rated_games: int
    avatar: str | None


class Missing(Struct, frozen=True):
    """What a player still needs to be listed. `opponents` are different account holders."""

    account: bool
    games: int
    opponents: int


def leaders(connection: Connection, game: str) -> list[Leader]:
    columns = players.c.id, players.c.name, ratings.c.rating, ratings.c.games, players.c.avatar
    best = _listed(game).add_columns(*columns).order_by(ratings.c.rating.desc(), ratings.c.player)
    return [Leader(*row) for row in connection.execute(best.limit(LEADERS))]


def rank_of(connection: Connection, game: str, rating: int) -> int:
    """Equal ratings share a rank."""
    above = _listed(game).add_columns(func.count()).where(ratings.c.rating > rating)
    return 1 + int(connection.scalar(above) or 0)


def missing_for(
    connection: Connection, player: int, game: str, games: int, *, is_guest: bool
) -> Missing | None:
    """Return what the player lacks to be listed, if anything. `games` are their rated ones."""
    met = connection.execute(_account_holders_met(player, game).limit(OPPONENTS_TO_BE_LISTED)).all()
    games, opponents = max(0, GAMES_TO_BE_LISTED - games), OPPONENTS_TO_BE_LISTED - len(met)
    return Missing(is_guest, games, opponents) if is_guest or games or opponents else None


def _listed(game: str) -> Select[()]:
    met = _account_holders_met(ratings.c.player, game).correlate(ratings)
    last_needed = met.limit(literal_column("1")).offset(OPPONENTS_TO_BE_LISTED - 1)
    return (
        select()
        .select_from(ratings.join(players))
        .where(ratings.c.game == game, ratings.c.games >= GAMES_TO_BE_LISTED)
        .where(_holds_account(players), last_needed.exists())
    )


def _account_holders_met(player: ColumnElement[int] | int, game: str) -> Select[int]:
    opponents = players.alias("opponents")
    return (
        select(pairings.c.opponent)
        .join(opponents, opponents.c.id == pairings.c.opponent)
        .where(pairings.c.player == player, pairings.c.game == game, _holds_account(opponents))
    )


def _holds_account(people: FromClause) -> ColumnElement[bool]:
    return people.c.username.is_not(None) & (people.c.standing == "active")
