"""Adds finished games to their players' results and ratings."""

from collections.abc import Sequence
from itertools import permutations
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import ColumnElement, Connection, bindparam, delete, select

from chieubai.features.ratings.house_rules import worth_of
from chieubai.features.ratings.method import Estimate, Pairing, rate_game
from chieubai.features.ratings.rows import Rows
from chieubai.records.record import Record
from chieubai.store.games import is_rated
from chieubai.store.schema import pairings, players, ratings, results
from chieubai.table.state import DealtPlayer
from chieubai.table.table import FinishedGame


class RatedGame(Struct, frozen=True):
    """`people` and `stakes` are by seat."""

    game: str
    people: list[int]
    stakes: list[float]
    worth: float

    @classmethod
    def of(cls, record: Record, dealt: Sequence[DealtPlayer], net: Sequence[int]) -> "RatedGame":
        people = [each.player for each in dealt if each.player is not None]
        return cls(record.game, people, [chips / record.stake for chips in net], worth_of(record))


class _Tally(Struct, gc=False):
    games: int = 0
    wins: int = 0
    net: int = 0
    rated_games: int = 0


_RESULTS: Final = Rows(results, _Tally)
_RATINGS: Final = Rows(ratings, Estimate, derived=["rating"])
_PAIRINGS: Final = Rows(pairings, Pairing, fixed=["player", "game", "opponent"])
_LOCK: Final = (
    select(players.c.id)
    .where(players.c.id.in_(bindparam("people", expanding=True)))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)


def add_results(connection: Connection, finished: Sequence[FinishedGame]) -> None:
    people = sorted({p.player for game in finished for p in game.deal.players if p.player})
    if connection.dialect.name == "postgresql":
        # One player can finish games on two nodes at the same moment.
        connection.execute(_LOCK, {"people": people})
    stored = _RESULTS.read(connection, people)
    tallies: dict[tuple[int, str], _Tally] = {}
    rated = []
    for game in finished:
        if counts := is_rated(game.deal.players):
            rated.append(RatedGame.of(game.record, game.deal.players, game.result.net))
        for seat, dealt in enumerate(game.deal.players):
            if dealt.player is None:
                continue
            key = (dealt.player, game.record.game)
            tally = tallies.setdefault(key, stored.get(key) or _Tally())
            tally.games += 1
            tally.wins += seat == game.result.winner
            if game.match is None:
                # A match is played for points, and this is chips.
                tally.net += game.result.net[seat]
            tally.rated_games += counts
    _RESULTS.write(connection, {key: astuple(each) for key, each in tallies.items()}, stored)
    add_ratings(connection, rated)
    if any(game.match for game in finished):
        # A deleted player's seat plays out its round.
        forget_deleted(connection, players.c.id.in_(people))


def forget_deleted(connection: Connection, which: ColumnElement[bool]) -> None:
    deleted = select(players.c.id).where(which, players.c.standing == "deleted")
    if connection.scalar(deleted.limit(1)):
        for table in (results, ratings, pairings):
            connection.execute(delete(table).where(table.c.player.in_(deleted)))


def add_ratings(connection: Connection, games: Sequence[RatedGame]) -> None:
    """Nobody else may be changing these players' ratings."""
    people = {(player, game.game) for game in games for player in game.people}
    pairs = {
        (player, game.game, opponent)
        for game in games
        for player, opponent in permutations(game.people, 2)
    }
    ids = {pair: "{} {} {}".format(*pair) for pair in pairs}
    old_estimates = _RATINGS.read(connection, sorted({player for player, _ in people}))
    old_pairings = _PAIRINGS.read(connection, sorted(ids.values()))
    estimates = {key: old_estimates.get(key) or Estimate() for key in people}
    met = {pair: old_pairings.get((ids[pair],)) or Pairing() for pair in pairs}

    for game in games:
        by_seats = {
            (seat, other): met[player, game.game, opponent]
            for (seat, player), (other, opponent) in permutations(enumerate(game.people), 2)
        }
        seated = [estimates[player, game.game] for player in game.people]
        rate_game(seated, by_seats, game.stakes, game.worth)

    new_estimates = {key: (*astuple(each), each.rating) for key, each in estimates.items()}
    _RATINGS.write(connection, new_estimates, old_estimates)
    new_pairings = {(ids[pair],): (*astuple(each), *pair) for pair, each in met.items()}
    _PAIRINGS.write(connection, new_pairings, old_pairings)
