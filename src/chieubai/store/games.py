"""Stores finished games."""

import time
from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from chieubai.records.fairness import Deck, PlayerSeed
from chieubai.room.storage import FinishedGame, to_text
from chieubai.store.bulk import Bulk
from chieubai.store.ratings import add_results, is_rated
from chieubai.store.schema import games

_INSERT: Final = Bulk.inserting(games, *games.c.keys())


class Shuffle(Struct, frozen=True):
    deck: Deck
    seeds: tuple[PlayerSeed, ...]


def store_games(connection: Connection, finished: Sequence[tuple[str, FinishedGame]]) -> None:
    """Each game comes with the id of its table."""
    if not finished:
        return
    now = int(time.time())
    rows = [
        (
            game.id,
            table_id,
            game.record.game,
            now,
            to_text([p if p.bot else replace(p, name="") for p in game.players]),
            to_text(game.record),
            to_text(Shuffle(game.deck, game.seeds)),
            game.result.winner,
            is_rated(game),
        )
        for table_id, game in finished
    ]
    _INSERT.run(connection, rows)
    add_results(connection, [game for _, game in finished])
