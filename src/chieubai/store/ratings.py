"""Each player's results and OpenSkill rating, by game."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict
from openskill.models import PlackettLuce
from sqlalchemy import Connection, bindparam, insert, select, update

from chieubai.room.storage import FinishedGame
from chieubai.store.schema import results

_MODEL: Final = PlackettLuce()
_UPDATE: Final = update(results).where(
    (results.c.player == bindparam("who")) & (results.c.game == bindparam("which"))
)


class _Tally(Struct, gc=False):
    games: int = 0
    wins: int = 0
    net: int = 0
    rated_games: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rating: int | None = None


_READ: Final = select(
    results.c.player, results.c.game, *(results.c[name] for name in _Tally.__struct_fields__)
).where(results.c.player.in_(bindparam("players", expanding=True)))


def is_rated(game: FinishedGame) -> bool:
    return all(not (player.bot or player.is_program) for player in game.players)


def add_results(connection: Connection, finished: Sequence[FinishedGame]) -> None:
    people = sorted({p.player for game in finished for p in game.players if p.player})
    rows = connection.execute(_READ, {"players": people})
    stored = {(player, game): _Tally(*tally) for player, game, *tally in rows}
    changed: dict[tuple[int, str], _Tally] = {}
    for game in finished:
        tallies = []
        for seat, dealt in enumerate(game.players):
            if dealt.player is None:
                continue
            key = (dealt.player, game.record.game)
            tally = changed.setdefault(key, stored.get(key) or _Tally())
            tally.games += 1
            tally.wins += seat == game.result.winner
            tally.net += game.result.net[seat]
            tallies.append(tally)
        if is_rated(game):
            _rate(tallies, game.result.net)

    new, old = [], []
    for (player, name), tally in changed.items():
        if (player, name) in stored:
            old.append({"who": player, "which": name, **asdict(tally)})
        else:
            new.append({"player": player, "game": name, **asdict(tally)})
    if new:
        connection.execute(insert(results), new)
    if old:
        connection.execute(_UPDATE, old)


def _rate(tallies: Sequence[_Tally], net: Sequence[int]) -> None:
    """Players rank by the chips that they won or lost."""
    teams = [[_MODEL.rating(tally.mu, tally.sigma)] for tally in tallies]
    ranks = [float(sum(other > chips for other in net)) for chips in net]
    for tally, (rated,) in zip(tallies, _MODEL.rate(teams, ranks=ranks), strict=True):
        tally.rated_games += 1
        tally.mu, tally.sigma = rated.mu, rated.sigma
        # The cautious estimate, mu - 3 sigma, on a scale where a newcomer has 1,000.
        tally.rating = round(1000 + 40 * rated.ordinal())
