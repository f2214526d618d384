"""Open tables as the lobby shows them."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

import msgspec
from sqlalchemy import Connection, func, select, true

from chieubai.protocol.messages import TableSummary
from chieubai.store.schema import seats, tables
from chieubai.table.conditions import Condition, NoOtherSeat
from chieubai.table.quick_play import is_standard
from chieubai.table.state import Listing

_LOOKED_AT: Final = 500


def list_tables(connection: Connection, *, only_public: bool, limit: int) -> list[TableSummary]:
    """Newest first."""
    query = select(tables.c.summary).order_by(tables.c.created_at.desc()).limit(limit)
    if only_public:
        query = query.where(tables.c.is_listed == true())
    # One row for all, since fetching each would wait its turn with the event loop.
    joined = connection.scalar(select(func.aggregate_strings(query.subquery().c.summary, "\n")))
    return summaries((joined or "").split("\n"))


def list_for_lobby(connection: Connection, limit: int) -> list[TableSummary]:
    """Those where somebody is there to play come first."""
    listed = list_tables(connection, only_public=True, limit=_LOOKED_AT)
    return sorted(listed, key=lambda table: not table.is_attended)[:limit]


def open_to_quick_play(connection: Connection, game: str, stake: int) -> list[str]:
    """Their codes, the fullest first."""
    found = [
        table
        for table in list_tables(connection, only_public=True, limit=_LOOKED_AT)
        if (table.settings.game, table.settings.stake) == (game, stake)
        and table.is_attended
        and len(table.people) < table.settings.seats
        and is_standard(table.settings)
    ]
    return [table.id for table in sorted(found, key=lambda table: -len(table.people))]


def tables_of(connection: Connection, player: int) -> tuple[frozenset[str], list[TableSummary]]:
    """The codes of all the player's tables, and those that can be read, the newest first."""
    rows = connection.execute(
        select(tables.c.id, tables.c.summary)
        .join(seats, tables.c.id == seats.c.table_id)
        .where(seats.c.player == player)
        .order_by(tables.c.created_at.desc())
    ).all()
    return frozenset(row.id for row in rows), summaries(row.summary for row in rows)


def holds(connection: Connection, condition: Condition, table_id: str) -> bool:
    """Whether it is still true, leaving aside the table whose step this is."""
    expected = condition.seen | {table_id}
    if isinstance(condition, NoOtherSeat):
        return tables_of(connection, condition.player)[0] <= expected
    game, stake = condition.game, condition.stake
    if connection.dialect.name == "postgresql":
        # Another node's table is unseen until it commits. Waiting for that would hold up moves.
        key = zlib.crc32(f"quick play {game} {stake}".encode()) >> 1
        if not connection.scalar(select(func.pg_try_advisory_xact_lock(key))):
            return False
    return expected.issuperset(open_to_quick_play(connection, game, stake))


def find_summary(connection: Connection, code: str) -> TableSummary | None:
    found = summaries(connection.scalars(select(tables.c.summary).where(tables.c.id == code)))
    return found[0] if found else None


def summaries(listings: Iterable[str]) -> list[TableSummary]:
    """A damaged one is left out, so that it does not take the lobby with it. The audit names it."""
    readable = []
    for text in listings:
        with suppress(msgspec.DecodeError):
            readable.append(msgspec.json.decode(text, type=Listing))
    return msgspec.convert(readable, list[TableSummary], from_attributes=True)
