"""What the coach found in a player's game, for its review, their progress and their puzzles."""

from typing import Final

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select

from chieubai.bots.coaching import Note
from chieubai.bots.puzzles import Solution
from chieubai.store.announcing import announce_to
from chieubai.store.players import lock_active
from chieubai.store.schema import AnyRow, games, reviews
from chieubai.table.state import to_text


class Mistake(Struct, frozen=True):
    """It was made on the view of replay step `step`. With a `solution` it is also a puzzle.

    One that an earlier release stored has no `note`.
    """

    step: int
    stakes_lost: float
    solution: Solution | None
    note: Note | None = None


class StoredReview(Struct, frozen=True):
    """`stakes_lost` is the sum over the mistakes, or null if the coach failed on the game."""

    game_id: str
    stakes_lost: float | None
    mistakes: tuple[Mistake, ...]

    def notes(self) -> list[Note] | None:
        """Return the notes, or None if the game has to be measured again to have them."""
        notes = [each.note for each in self.mistakes if each.note]
        return notes if self.stakes_lost is not None and len(notes) == len(self.mistakes) else None


_decode_mistakes: Final = msgspec.json.Decoder(tuple[Mistake, ...]).decode


def read_review(row: AnyRow) -> StoredReview:
    return StoredReview(row.game_id, row.stakes_lost, _decode_mistakes(row.mistakes))


def reviews_of(
    connection: Connection, player: int, among: list[str] | None = None
) -> list[StoredReview]:
    own = select(reviews).filter_by(player=player).order_by(reviews.c.game_id)
    if among is not None:
        own = own.where(reviews.c.game_id.in_(among))
    return list(map(read_review, connection.execute(own)))


def store_review(connection: Connection, player: int, review: StoredReview) -> StoredReview:
    """Store the review, unless an earlier one is as complete. Returns the one that stands."""
    lock_active(connection, player)
    for earlier in reviews_of(connection, player, [review.game_id]):
        if earlier.notes() is not None or review.notes() is None:
            return earlier
        connection.execute(delete(reviews).filter_by(player=player, game_id=review.game_id))
    row = msgspec.structs.asdict(review) | {"mistakes": to_text(review.mistakes)}
    connection.execute(insert(reviews).values(player=player, **row))
    game = connection.scalar(select(games.c.game).filter_by(id=review.game_id))
    announce_to(connection, f"me/reviews/{game}", [player])
    return review
