"""Replays every stored game, and compares it with its deck, its postings and the results."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Final

import msgspec
from sqlalchemy import Connection, Text, cast, func, select

from chieubai.contract.payments import Result
from chieubai.games import find_game
from chieubai.records.fairness import SealedDeck, unrevealed
from chieubai.records.record import Record
from chieubai.records.replaying import result_of
from chieubai.store.games import Shuffle, decode_players, decode_record, decode_shuffle, is_rated
from chieubai.store.maintenance.shared import Progress, reporting, stream
from chieubai.store.schema import AnyRow, games, ledger, players, results
from chieubai.table.state import DealtPlayer

# Each posting in words, as `_postings_due` writes them: "game ABCDE seat 7 -40".
_POSTING: Final = (
    (ledger.c.reason + " " + func.coalesce(ledger.c.table_id, "-") + " " + ledger.c.account + " ")
    + (func.coalesce(cast(ledger.c.player, Text), "-") + " ")
    + cast(ledger.c.chips, Text)
)
_PAID: Final = (
    select(ledger.c.game_id, func.aggregate_strings(_POSTING, ",").label("postings"))
    .where(ledger.c.game_id.is_not(None))
    .group_by(ledger.c.game_id)
    .subquery()
)
# Only columns that a room from an older release has too.
_PLAY: Final = games.c[
    "id", "table_id", "game", "players", "record", "shuffle", "winner", "is_rated"
]
_GAMES: Final = select(*_PLAY, _PAID.c.postings).outerjoin(_PAID, _PAID.c.game_id == games.c.id)

_NEW_TALLIES: Final = """
CREATE TABLE tallies (player, game, games, wins, net, rated_games, PRIMARY KEY (player, game))"""
_ADD: Final = """
INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (player, game) DO UPDATE SET
  games = games + excluded.games, wins = wins + excluded.wins, net = net + excluded.net,
  rated_games = rated_games + excluded.rated_games"""
_TOTALS: Final = ("games", "wins", "net", "rated_games")


def check_games(connection: Connection, count: int, progress: Progress) -> Iterator[str]:
    # A nameless database spills to the disk, so memory does not grow with the number of players.
    with closing(sqlite3.connect("")) as tallies:
        tallies.execute(_NEW_TALLIES)
        progress("Replaying games", 0, count)
        for row in reporting(stream(connection, _GAMES), "Replaying games", count, progress):
            try:
                faults = list(_check_game(row, tallies))
            except (msgspec.MsgspecError, ValueError, OverflowError) as error:
                faults = [f"it cannot be replayed: {error}"]
            yield from (f"game {row.id}: {fault}" for fault in faults)
        yield from _check_results(connection, tallies)


def _check_game(row: AnyRow, tallies: sqlite3.Connection) -> Iterator[str]:
    record, dealt = decode_record(row.record), decode_players(row.players)
    result = result_of(record)
    if len(dealt) != len(result.net):
        raise ValueError(f"it has {len(dealt)} players for {len(result.net)} hands")
    rated, is_for_points = is_rated(dealt), (row.postings or "").startswith("event_game")
    chips = [0] * len(dealt) if is_for_points else result.net
    tallies.executemany(
        _ADD,
        [
            (player.player, record.game, 1, seat == result.winner, chips[seat], rated)
            for seat, player in enumerate(dealt)
            if player.player is not None
        ],
    )

    for column, due in (("game", record.game), ("winner", result.winner), ("is_rated", rated)):
        if (stored := getattr(row, column)) != due:
            yield f"its {column} is stored as {stored}, but replays as {due}"
    if not _was_dealt_from(shuffle := decode_shuffle(row.shuffle), record):
        yield "its hands are not those that the stored deck and seeds deal"
    elif shuffle.seed_hashes is not msgspec.UNSET:
        try:
            unrevealed(shuffle.seed_hashes, shuffle.seeds)
        except ValueError as error:
            yield str(error)
    postings_due = _postings_due(row.table_id, dealt, result, is_for_points)
    yield from _compare_postings(row.postings, postings_due)


def _was_dealt_from(shuffle: Shuffle, record: Record) -> bool:
    kind, deck, seats = find_game(record.game), SealedDeck(shuffle.deck), len(record.hands)
    if sorted(deck.cards) != sorted(kind.deck_for(record.rules)):
        return False
    cards = list(deck.deal(shuffle.seeds, seats * kind.hand_size)[1])
    return record.hands == [" ".join(hand) for hand in kind.cut_into_hands(cards, seats)]


def _postings_due(
    code: str, dealt: tuple[DealtPlayer, ...], result: Result, is_for_points: bool
) -> Counter[str]:
    """These are worked out apart from the code that pays, so that a fault there is found."""
    if is_for_points:
        reason, fees = "event_game", "points -"
        accounts = [f"points {each.player or '-'}" for each in dealt]
    else:
        reason, fees = "game", "fees -"
        accounts = ["bots -" if each.bot else f"seat {each.player}" for each in dealt]
    due = [*zip(accounts, result.net, strict=True), *([(fees, result.fee)] if result.fee else [])]
    return Counter(f"{reason} {code} {account} {chips}" for account, chips in due)


def _compare_postings(postings: str | None, due: Counter[str]) -> Iterator[str]:
    if postings is None:
        yield "it was never paid"
    elif (posted := Counter(postings.split(","))) == due + due:
        yield "it was paid twice"
    elif posted != due:
        missing, extra = (", ".join(list(c.elements())[:8]) for c in (due - posted, posted - due))
        yield f"its postings differ from the replay: missing [{missing}], not due [{extra}]"


def _check_results(connection: Connection, tallies: sqlite3.Connection) -> Iterator[str]:
    """Takes the stored totals from the replayed ones, which must leave nothing."""
    deleted = select(players.c.id).where(players.c.standing == "deleted")
    tallies.executemany("DELETE FROM tallies WHERE player = ?", stream(connection, deleted))
    stored = select(results.c.player, results.c.game, *(-results.c[name] for name in _TOTALS))
    tallies.executemany(_ADD, stream(connection, stored))
    for player, game, *short in tallies.execute("SELECT * FROM tallies"):
        if gaps := [f"{name} {-by:+,}" for name, by in zip(_TOTALS, short, strict=True) if by]:
            yield f"player {player}: the {game} results differ from the games by {', '.join(gaps)}"
