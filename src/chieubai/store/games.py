"""Finished games as they are stored."""

import time
from collections.abc import Collection, Sequence
from typing import Final

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, select

from chieubai.records.fairness import Deck, PlayerSeed, Proof, SealedDeck, SeedHash
from chieubai.records.record import Record
from chieubai.store.bulk import Bulk
from chieubai.store.schema import games, members
from chieubai.table.state import DealtPlayer, to_text, with_mark
from chieubai.table.table import FinishedGame, ShownCards

_INSERT: Final = Bulk.inserting(games, *games.c.keys())
_SET_PLAYERS: Final = Bulk.updating(games, "players")


class Shuffle(Struct, frozen=True):
    deck: Deck
    seeds: tuple[PlayerSeed, ...]
    seed_hashes: tuple[SeedHash, ...] | UnsetType = UNSET

    def proof(self, count: int, shown: Collection[str]) -> Proof:
        """For a deal of `count` cards, of which it opens only those `shown`."""
        promise, openings = SealedDeck(self.deck).deal(self.seeds, count)
        opened = [opening for card, opening in openings.items() if card in shown]
        return Proof(
            promise.root, promise.commitments, promise.seeds, opened, seed_hashes=self.seed_hashes
        )


decode_players: Final = msgspec.json.Decoder(tuple[DealtPlayer, ...]).decode
decode_record: Final = msgspec.json.Decoder(Record).decode
decode_shuffle: Final = msgspec.json.Decoder(Shuffle).decode


def is_rated(players: Sequence[DealtPlayer]) -> bool:
    return not any(it.bot or it.is_program or it.is_absent or it.had_stand_in for it in players)


def is_open_to(viewer: int | None) -> ColumnElement[bool]:
    """Whether somebody who did not play a game may see it. A club's is for its present members."""
    own_clubs = select(members.c.club).filter_by(player=viewer)
    return games.c.club.is_(None) | games.c.club.in_(own_clubs)


def store_games(connection: Connection, finished: Sequence[FinishedGame]) -> None:
    now = int(time.time())
    rows = [
        (
            game.deal.id,
            game.table_id,
            game.record.game,
            now,
            to_text([p if p.bot else replace(p, name="", avatar=None) for p in game.deal.players]),
            to_text(game.record),
            to_text(Shuffle(game.deal.deck, game.deal.seeds, game.deal.seed_hashes)),
            game.result.winner,
            is_rated(game.deal.players),
            game.club,
            None,
            game.is_private,
        )
        for game in finished
    ]
    _INSERT.run(connection, rows)


def store_shown(connection: Connection, shown: Sequence[ShownCards]) -> None:
    """A batch has one step of a table at the most, so it names no game twice."""
    seats = {each.game_id: each.seat for each in shown}
    stored = connection.execute(select(games.c.id, games.c.players).where(games.c.id.in_(seats)))
    rows = [
        (game_id, to_text(with_mark(decode_players(players), seats[game_id], has_shown=True)))
        for game_id, players in stored
    ]
    _SET_PLAYERS.run(connection, rows)
