"""Stores finished games."""

import time
from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, insert

from chieubai.records.fairness import Deck, PlayerSeed
from chieubai.room.storage import FinishedGame
from chieubai.store.ratings import add_results, is_rated
from chieubai.store.schema import games


class Shuffle(Struct, frozen=True):
    deck: Deck
    seeds: tuple[PlayerSeed, ...]


def store_games(connection: Connection, finished: Sequence[tuple[str, FinishedGame]]) -> None:
    """Each game comes with the id of its table."""
    if not finished:
        return
    now, encode = int(time.time()), msgspec.json.encode
    rows = [
        {
            "id": game.id,
            "table_id": table_id,
            "game": game.record.game,
            "ended_at": now,
            "players": encode([p if p.bot else replace(p, name="") for p in game.players]),
            "record": encode(game.record),
            "shuffle": encode(Shuffle(game.deck, game.seeds)),
            "winner": game.result.winner,
            "is_rated": is_rated(game),
        }
        for table_id, game in finished
    ]
    connection.execute(insert(games), rows)
    add_results(connection, [game for _, game in finished])
