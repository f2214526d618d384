"""What the coach found in a player's games, kept for their progress and their own puzzles."""

from typing import Any, Final

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, insert, select

from chieubai.bots.puzzles import Solution
from chieubai.store.players import lock_active
from chieubai.store.schema import reviews
from chieubai.table.state import to_text


class Mistake(Struct, frozen=True):
    """It was made on the view of replay step `step`. With a `solution` it is also a puzzle."""

    step: int
    stakes_lost: float
    solution: Solution | None


class StoredReview(Struct, frozen=True):
    """`stakes_lost` is the sum over the mistakes, or null if the coach failed on the game."""

    game_id: str
    stakes_lost: float | None
    mistakes: tuple[Mistake, ...]


_decode_mistakes: Final = msgspec.json.Decoder(tuple[Mistake, ...]).decode


def read_review(row: Row[*tuple[Any, ...]]) -> StoredReview:
    return StoredReview(row.game_id, row.stakes_lost, _decode_mistakes(row.mistakes))


def reviews_of(
    connection: Connection, player: int, among: list[str] | None = None
) -> list[StoredReview]:
    own = select(reviews).filter_by(player=player).order_by(reviews.c.game_id)
    if among is not None:
        own = own.where(reviews.c.game_id.in_(among))
    return list(map(read_review, connection.execute(own)))


def store_review(connection: Connection, player: int, review: StoredReview) -> None:
    """If another node came first, its review stays."""
    lock_active(connection, player)
    if not reviews_of(connection, player, [review.game_id]):
        row = msgspec.structs.asdict(review) | {"mistakes": to_text(review.mistakes)}
        connection.execute(insert(reviews).values(player=player, **row))
