"""Past games and chip movements, as one viewer may see them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, Engine, func, select, true

from chieubai.api.call import Call
from chieubai.games import find_game
from chieubai.protocol.messages import Participant
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record
from chieubai.records.replaying import as_seen_by
from chieubai.store.games import Shuffle, decode_players, decode_record, decode_shuffle, is_open_to
from chieubai.store.players import avatars_of, names_of, read_me
from chieubai.store.schema import AnyRow, event_tables, games, ledger
from chieubai.table.names import distinct_in_game
from chieubai.table.state import DealtPlayer, seats_shown
from chieubai.table.transfers import GRANTS, Reason

_EXPORTED_AT_ONCE: Final = 100


class PastGame(Struct, frozen=True):
    """`seat` and `net` are the asking player's. `cursor` as `before` gives the older games.

    A game that `is_for_points` was played in an event, and moved no chips.
    """

    cursor: int
    id: str
    game: str
    stake: int
    ended_at: int
    players: tuple[Participant, ...]
    winner: int | None
    is_rated: bool
    seat: int
    net: int
    is_for_points: bool


class StatementLine(Struct, frozen=True):
    """A change to the wallet or, for a game, to the chips at a table; then both balances."""

    cursor: int
    at: int
    reason: Reason
    chips: int
    wallet: int
    at_tables: int
    table_id: str | None
    game_id: str | None


class StoredGame(Struct, frozen=True):
    """A finished game with every card, so it never leaves the server as it is.

    `shown_by` are the seats that showed their secret cards afterwards.
    """

    id: str
    ended_at: int
    players: tuple[Participant, ...]
    record: Record
    shuffle: Shuffle
    is_at_club: bool
    shown_by: Sequence[int] = ()

    def seat_of(self, player: int | None) -> int | None:
        ids = [dealt.player for dealt in self.players]
        return ids.index(player) if player and player in ids else None

    def is_alone_with_bots(self, seat: int | None) -> bool:
        """Whether the room's own bots had every other seat. A person's program is a person."""
        others = (dealt for number, dealt in enumerate(self.players) if number != seat)
        return seat is not None and all(dealt.bot for dealt in others)

    def record_for(self, seat: int | None) -> Record:
        """Return the record with only the cards that the seat saw, and the proof of each."""
        masked = as_seen_by(self.record, seat, shown_by=self.shown_by)
        seen = " ".join(masked.hands).split()
        count = len(self.players) * find_game(masked.game).hand_size
        return replace(
            masked,
            names=[dealt.name for dealt in self.players],
            proof=self.shuffle.proof(count, seen),
        )


def load_game(connection: Connection, game_id: str, viewer: int | None) -> StoredGame:
    """Every game that is asked for by its id is read here, so this decides who may see it."""
    found = select(games, is_open_to(viewer).label("is_open")).filter_by(id=game_id)
    row = connection.execute(found).first()
    if row is None:
        raise RefusedError("not_found", "there is no such finished game")
    (players,) = _players_with_names(connection, [row])
    if not (row.is_open or (viewer and viewer in (dealt.player for dealt in players))):
        raise RefusedError("not_member", "this game is for its players and its club's members")
    return _stored(row, players)


async def view_game(call: Call, game_id: str) -> tuple[StoredGame, int | None]:
    """The game, if the caller may see it, and their seat, if they played it."""
    viewer = await call.find_player()
    game = await call.context.read(load_game, game_id, viewer)
    return game, game.seat_of(viewer)


def export_games(connection: Connection, player: int, before: int | None) -> dict[int, Record]:
    rows = _own_rows(connection, player, before, _EXPORTED_AT_ONCE)
    stored = map(_stored, rows, _players_with_names(connection, rows))
    return {
        row.cursor: game.record_for(game.seat_of(player))
        for row, game in zip(rows, stored, strict=True)
    }


def _stored(row: AnyRow, players: tuple[Participant, ...]) -> StoredGame:
    record, shuffle = decode_record(row.record), decode_shuffle(row.shuffle)
    shown_by = seats_shown(decode_players(row.players))
    return StoredGame(
        row.id, row.ended_at, players, record, shuffle, row.club is not None, shown_by
    )


def is_for_points(connection: Connection, game_id: str) -> bool:
    """A closed table's code may be drawn again, so the event's table must list the game too."""
    code = select(games.c.table_id).filter_by(id=game_id).scalar_subquery()
    listing = select(event_tables.c.event).filter_by(code=code)
    return connection.scalar(listing.where(event_tables.c.games.contains(game_id))) is not None


def _own_rows(
    connection: Connection, player: int, before: int | None, limit: int
) -> Sequence[AnyRow]:
    return connection.execute(
        select(ledger.c.id.label("cursor"), ledger.c.chips, ledger.c.reason, games)
        .join(games, games.c.id == ledger.c.game_id)
        .where((ledger.c.player == player) & _older_than(before))
        .order_by(ledger.c.id.desc())
        .limit(limit)
    ).all()


def past_games(
    connection: Connection, player: int, before: int | None, limit: int
) -> list[PastGame]:
    rows = _own_rows(connection, player, before, limit)
    return [
        PastGame(
            cursor=row.cursor,
            id=row.id,
            game=row.game,
            stake=decode_record(row.record).stake,
            ended_at=row.ended_at,
            players=players,
            winner=row.winner,
            is_rated=row.is_rated,
            seat=[dealt.player for dealt in players].index(player),
            net=row.chips,
            is_for_points=row.reason == "event_game",
        )
        for row, players in zip(rows, _players_with_names(connection, rows), strict=True)
    ]


def statement(
    connection: Connection, player: int, before: int | None, limit: int
) -> list[StatementLine]:
    """Newest first. Balances are worked backward from the last page's, or else the present."""
    # A transfer between the wallet and a seat is told once, from the wallet's side.
    told = (ledger.c.player == player) & (
        (ledger.c.account == "wallet") | (ledger.c.reason == "game")
    )

    def undo(reason: str, chips: int) -> tuple[int, int]:
        if reason == "game":
            return wallet, at_tables - chips
        return wallet - chips, at_tables if reason in GRANTS else at_tables + chips

    bookmarks = _bookmarks(connection.engine, player)
    if before is not None and (balances := bookmarks.get(before)):
        wallet, at_tables = balances
    else:
        me = read_me(connection, player)
        wallet, at_tables = me.chips, me.chips_at_tables
        if before is not None:
            newer = select(ledger.c.reason, func.sum(ledger.c.chips)).group_by(ledger.c.reason)
            for reason, chips in connection.execute(newer.where(told, ledger.c.id >= before)):
                wallet, at_tables = undo(reason, int(chips))
    lines, earlier = [], []
    page = select(ledger).where(told & _older_than(before)).order_by(ledger.c.id.desc())
    for row in connection.execute(page.limit(limit)):
        lines.append(
            StatementLine(
                row.id, row.at, row.reason, row.chips, wallet, at_tables, row.table_id, row.game_id
            )
        )
        wallet, at_tables = undo(row.reason, row.chips)
        earlier.append((row.id, (wallet, at_tables)))
    # The last line may have been fetched only to learn whether there are more.
    bookmarks.clear()
    bookmarks.update(earlier[-2:])
    return lines


def export_statement(
    connection: Connection, player: int, before: int | None
) -> dict[int, StatementLine]:
    return {line.cursor: line for line in statement(connection, player, before, _EXPORTED_AT_ONCE)}


@lru_cache(maxsize=1000)
def _bookmarks(_engine: Engine, _player: int) -> dict[int, tuple[int, int]]:
    """The balances before the lines where a player stopped reading, which never change.

    Without them each page would add up every newer one, and an export take quadratic time.
    """
    return {}


def _older_than(before: int | None) -> ColumnElement[bool]:
    return true() if before is None else ledger.c.id < before


def _players_with_names(
    connection: Connection, rows: Sequence[AnyRow]
) -> list[tuple[Participant, ...]]:
    line_ups = [decode_players(row.players) for row in rows]
    ids = [dealt.player for players in line_ups for dealt in players]
    names, avatars = names_of(connection, ids), avatars_of(connection, ids)

    def describe(players: tuple[DealtPlayer, ...]) -> tuple[Participant, ...]:
        shown = distinct_in_game(players, [names.get(p.player, p.name) for p in players])
        return tuple(
            Participant(
                p.position,
                name,
                p.player,
                p.bot,
                p.is_program,
                avatars.get(p.player),
                p.had_stand_in,
            )
            for p, name in zip(players, shown, strict=True)
        )

    return list(map(describe, line_ups))
