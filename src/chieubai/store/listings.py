"""Open tables as the lobby shows them."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, func, select, true

from chieubai.protocol.messages import TableSummary
from chieubai.store.schema import tables
from chieubai.table.state import Listing


def list_tables(connection: Connection, *, only_public: bool, limit: int) -> list[TableSummary]:
    """Newest first."""
    query = select(tables.c.summary).order_by(tables.c.created_at.desc()).limit(limit)
    if only_public:
        query = query.where(tables.c.is_listed == true())
    # One row for all, since fetching each would wait its turn with the event loop.
    joined = connection.scalar(select(func.aggregate_strings(query.subquery().c.summary, "\n")))
    return summaries((joined or "").split("\n"))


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
