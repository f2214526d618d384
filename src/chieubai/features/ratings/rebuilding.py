"""Works every rating out again from the stored games, once for each method."""

import logging
from collections.abc import Iterator
from itertools import islice
from typing import Final

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, true

from chieubai.features.ratings.updating import RatedGame, add_ratings, forget_deleted
from chieubai.records.replaying import result_of
from chieubai.store.database import Database, be_patient
from chieubai.store.games import decode_players, decode_record
from chieubai.store.maintenance.shared import stream
from chieubai.store.migrate import take_turn
from chieubai.store.schema import AnyRow, games, ledger, pairings, ratings, room

_METHOD: Final = "2"
"""Raise it when the arithmetic changes, and every room follows at its next start."""
_KEY: Final = "ratings"
_GAMES_AT_ONCE: Final = 1000
_PAID: Final = (
    select(ledger.c.game_id, func.min(ledger.c.id).label("posting"))
    .group_by(ledger.c.game_id)
    .subquery()
)
"""The ledger knows the order of games that ended in the same second."""
_IN_ORDER: Final = (
    select(games.c.id, games.c.players, games.c.record)
    .outerjoin(_PAID, _PAID.c.game_id == games.c.id)
    .where(games.c.is_rated)
    .order_by(games.c.ended_at, _PAID.c.posting, games.c.id)
)

logger = logging.getLogger(__name__)


def bring_up_to_date(database: Database) -> None:
    """One transaction does it all, so a process that is killed leaves it to the next start."""
    if not database.read_now(_is_current):
        database.write_now(_rebuild)


def _is_current(connection: Connection) -> bool:
    method: str | None = connection.scalar(select(room.c.value).where(room.c.key == _KEY))
    return method == _METHOD


def _rebuild(connection: Connection) -> None:
    take_turn(be_patient(connection))
    if _is_current(connection):
        return
    if connection.scalar(select(games.c.id).limit(1)):
        logger.warning("working out the ratings from the stored games; the room opens after that")
    for table in (ratings, pairings):
        connection.execute(delete(table))
    rated = _rated_games(connection)
    while batch := list(islice(rated, _GAMES_AT_ONCE)):
        add_ratings(connection, batch)
    # Only now, since their strength is part of their opponents' ratings.
    forget_deleted(connection, true())
    connection.execute(delete(room).where(room.c.key == _KEY))
    connection.execute(insert(room).values(key=_KEY, value=_METHOD))


def _rated_games(connection: Connection) -> Iterator[RatedGame]:
    for row in stream(connection, _IN_ORDER):
        try:
            yield _replayed(row)
        except (msgspec.MsgspecError, ValueError, OverflowError):
            # One damaged game must not keep the room shut. The error could quote cards.
            logger.warning("game %s cannot be replayed, so it is not rated", row.id)


def _replayed(row: AnyRow) -> RatedGame:
    record = decode_record(row.record)
    game = RatedGame.of(record, decode_players(row.players), result_of(record).net)
    if len(set(game.people)) != len(game.stakes):
        raise ValueError("its players do not match its hands")
    return game
