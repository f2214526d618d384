"""Daily challenges, and the attempts at them, as they are stored.

A challenge's end is fixed when it is drawn. So a change of the room's time zone can neither turn
up its hands early nor bring back a day whose hands have been seen: it applies from the next day.
"""

import time
from datetime import date, datetime, timedelta
from typing import Any, Final, NamedTuple
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, Table, select, update
from sqlalchemy.dialects import postgresql, sqlite

from chieubai.records.record import Record
from chieubai.store.announcing import announce
from chieubai.store.players import lock_active
from chieubai.store.schema import AnyRow, attempts, challenges
from chieubai.table.state import to_text

SEAT: Final = 0
"""Where whoever attempts a challenge sits."""
EXPERT: Final = 0
"""The player of the expert's own attempt. Real players are numbered from 1."""
ONE_DAY: Final = timedelta(days=1)
_WIDEST_GAP: Final = 2 * ONE_DAY
"""The dates of two time zones differ by at most this. A later day was drawn by a wrong clock."""


class Day(NamedTuple):
    date: date
    ends_at: int


class Challenge(Struct, frozen=True):
    """A day's deals, with every card and the experts' luck. It never leaves the server."""

    game: str
    day: str
    secret: str
    deals: tuple[Record, ...]


class Attempt(Struct, frozen=True):
    """`moves` has a list for each deal that is begun, and `nets` a score for each that is over.

    `version` is 0 until it is stored, and `total` is None until every deal is over.
    """

    game: str
    day: str
    player: int
    version: int = 0
    moves: tuple[tuple[str, ...], ...] = ()
    nets: tuple[int, ...] = ()
    total: int | None = None

    def record(self, challenge: Challenge, deal: int) -> Record:
        moves = self.moves[deal] if deal < len(self.moves) else ()
        return replace(challenge.deals[deal], moves=list(moves))


class ExportedAttempt(Struct, frozen=True):
    """A daily challenge: the moves of each deal begun, and the score of each that is over."""

    game: str
    day: str
    moves: tuple[tuple[str, ...], ...]
    nets: tuple[int, ...]
    is_late: bool


PLAY_OF_ATTEMPTS: Final = select(*(attempts.c[name] for name in Attempt.__struct_fields__))
"""What `read_attempt` needs, which a room from an older release has too."""

_decode_deals: Final = msgspec.json.Decoder(tuple[Record, ...]).decode
_decode_moves: Final = msgspec.json.Decoder(tuple[tuple[str, ...], ...]).decode
decode_nets: Final = msgspec.json.Decoder(tuple[int, ...]).decode


def open_day(connection: Connection, game: str, time_zone: str) -> Day:
    now, zone = time.time(), ZoneInfo(time_zone)
    today = datetime.fromtimestamp(now, zone).date()
    latest = connection.execute(
        select(challenges.c.day, challenges.c.ends_at)
        .where(challenges.c.game == game, challenges.c.day <= (today + _WIDEST_GAP).isoformat())
        .order_by(challenges.c.day.desc())
        .limit(1)
    ).first()
    if latest and now < latest.ends_at:
        return Day(date.fromisoformat(latest.day), latest.ends_at)
    if latest:
        today = max(today, date.fromisoformat(latest.day) + ONE_DAY)
    midnight = datetime.combine(today + ONE_DAY, datetime.min.time(), zone)
    return Day(today, int(midnight.timestamp()))


def find_challenge(connection: Connection, game: str, day: str) -> Challenge | None:
    found = select(challenges.c.secret, challenges.c.deals).filter_by(game=game, day=day)
    row = connection.execute(found).first()
    return None if row is None else Challenge(game, day, row.secret, _decode_deals(row.deals))


def has_ended(connection: Connection, game: str, day: str) -> bool:
    """Whether the day's hands have turned up. From then on, no attempt is ranked."""
    ends_at = connection.scalar(select(challenges.c.ends_at).filter_by(game=game, day=day))
    return ends_at is not None and time.time() >= ends_at


def add_challenge(connection: Connection, new: Challenge, ends_at: int) -> Challenge:
    """Returns the day's challenge, which is another if some other request came first."""
    row = {"game": new.game, "day": new.day, "secret": new.secret, "deals": to_text(new.deals)}
    _insert_unless_there(connection, challenges, row | {"ends_at": ends_at})
    stored = find_challenge(connection, new.game, new.day)
    assert stored is not None
    return stored


def read_attempt(row: AnyRow) -> Attempt:
    moves, nets = _decode_moves(row.moves), decode_nets(row.nets)
    return Attempt(row.game, row.day, row.player, row.version, moves, nets, row.total)


def load_attempt(connection: Connection, game: str, day: str, player: int) -> Attempt:
    """Return the player's attempt, which is empty if they have not begun."""
    row = connection.execute(select(attempts).filter_by(game=game, day=day, player=player)).first()
    return Attempt(game, day, player) if row is None else read_attempt(row)


def store_attempt(connection: Connection, changed: Attempt) -> bool:
    """Store the attempt, unless it was changed elsewhere meanwhile. Returns whether it did."""
    key = {"game": changed.game, "day": changed.day, "player": changed.player}
    values = {
        "version": changed.version + 1,
        "moves": to_text(changed.moves),
        "nets": to_text(changed.nets),
        "total": changed.total,
    }
    if changed.player != EXPERT:
        lock_active(connection, changed.player)
        if changed.total is not None:
            values["is_late"] = has_ended(connection, changed.game, changed.day)
    if changed.total is not None:
        announce(connection, f"daily/{changed.game}")
    if not changed.version:
        return _insert_unless_there(connection, attempts, key | values)
    on_top = update(attempts).filter_by(**key, version=changed.version).values(values)
    return connection.execute(on_top).rowcount == 1


def attempts_of(connection: Connection, player: int) -> list[ExportedAttempt]:
    own = select(attempts).filter_by(player=player).order_by(attempts.c.day, attempts.c.game)
    return [
        ExportedAttempt(
            row.game, row.day, _decode_moves(row.moves), decode_nets(row.nets), bool(row.is_late)
        )
        for row in connection.execute(own)
    ]


def _insert_unless_there(connection: Connection, table: Table, row: dict[str, Any]) -> bool:
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    new = insert(table).values(row).on_conflict_do_nothing().returning(table.c.day)
    return connection.execute(new).first() is not None
