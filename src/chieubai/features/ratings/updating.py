"""Each player's results and OpenSkill rating, by game."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple
from openskill.models import PlackettLuce
from sqlalchemy import BindParameter, Connection, bindparam, select, update

from chieubai.store.bulk import Bulk
from chieubai.store.games import is_rated
from chieubai.store.schema import players, results
from chieubai.table.table import FinishedGame

_MODEL: Final = PlackettLuce()


class _Tally(Struct, gc=False):
    games: int = 0
    wins: int = 0
    net: int = 0
    rated_games: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rating: int | None = None


_FIELDS: Final = _Tally.__struct_fields__
_COLUMNS: Final = [results.c[name] for name in ("player", "game", *_FIELDS)]
_INSERT: Final = Bulk.inserting(results, "player", "game", *_FIELDS)
_UPDATE: Final = Bulk(
    _COLUMNS,
    lambda new: (
        update(results)
        .where(results.c.player == new.c.player, results.c.game == new.c.game)
        .values({name: new.c[name] for name in _FIELDS})
    ),
)
_PEOPLE: Final[BindParameter[list[int]]] = bindparam("people", expanding=True)
_READ: Final = select(*_COLUMNS).where(results.c.player.in_(_PEOPLE))
_LOCK: Final = (
    select(players.c.id)
    .where(players.c.id.in_(_PEOPLE))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)


def add_results(connection: Connection, finished: Sequence[FinishedGame]) -> None:
    people = sorted({p.player for game in finished for p in game.deal.players if p.player})
    if connection.dialect.name == "postgresql":
        # One player can finish games on two nodes at the same moment.
        connection.execute(_LOCK, {"people": people})
    found = connection.execute(_READ, {"people": people})
    stored = {(player, game): _Tally(*tally) for player, game, *tally in found}
    changed: dict[tuple[int, str], _Tally] = {}
    for game in finished:
        tallies = []
        for seat, dealt in enumerate(game.deal.players):
            if dealt.player is None:
                continue
            key = (dealt.player, game.record.game)
            tally = changed.setdefault(key, stored.get(key) or _Tally())
            tally.games += 1
            tally.wins += seat == game.result.winner
            tally.net += game.result.net[seat]
            tallies.append(tally)
        if is_rated(game.deal.players):
            _rate(tallies, game.result.net)

    rows = {key: (*key, *astuple(tally)) for key, tally in changed.items()}
    _INSERT.run(connection, [row for key, row in rows.items() if key not in stored])
    _UPDATE.run(connection, [row for key, row in rows.items() if key in stored])


def _rate(tallies: Sequence[_Tally], net: Sequence[int]) -> None:
    """Players rank by the chips that they won or lost."""
    teams = [[_MODEL.rating(tally.mu, tally.sigma)] for tally in tallies]
    ranks = [float(sum(other > chips for other in net)) for chips in net]
    for tally, (rated,) in zip(tallies, _MODEL.rate(teams, ranks=ranks), strict=True):
        tally.rated_games += 1
        tally.mu, tally.sigma = rated.mu, rated.sigma
        # The cautious estimate, mu - 3 sigma, on a scale where a newcomer has 1,000.
        tally.rating = round(1000 + 40 * rated.ordinal())
