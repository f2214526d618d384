"""A newcomer whose invitation leads to a table, from opening the link until they are in."""

from contextlib import suppress
from typing import Annotated, Final

from msgspec import Meta, Struct

from chieubai.api.context import Context
from chieubai.protocol.messages import BuyInRange, Settings, TableSummary
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.store import listings
from chieubai.table.quick_play import ARRIVAL_SECONDS
from chieubai.table.requests import AwaitVisitors

NAMING_SECONDS: Final = 90
"""So long is somebody who has opened the link taken to be choosing their name."""


class Visit(Struct, frozen=True, forbid_unknown_fields=True):
    """The code of the `table` that a link leads to, and any `id` that tells its visitors apart."""

    table: Annotated[str, Meta(max_length=20, pattern="^[0-9A-Za-z]+$")]
    id: Annotated[str, Meta(max_length=40)]


class TableOffer(Struct, frozen=True):
    """The terms of a seat. They name no player."""

    settings: Settings
    buy_in: BuyInRange
    is_full: bool


async def begin(context: Context, visit: Visit) -> TableOffer | None:
    """Only for the holder of an invitation that admits."""
    if (table := await _find(context, visit)) is None:
        return None
    await _tell(context, table, (visit.id, NAMING_SECONDS))
    return TableOffer(table.settings, table.buy_in, not listings.free_seats(table))


async def end(context: Context, visit: Visit, player: int) -> None:
    """The visitor has become `player`, whose socket will soon follow."""
    with suppress(StorageError):
        if table := await _find(context, visit):
            await _tell(context, table, (visit.id, 0), (player, ARRIVAL_SECONDS))


async def _find(context: Context, visit: Visit) -> TableSummary | None:
    """A newcomer can sit at no club's table, and at no event's."""
    table = await context.read(listings.find_summary, visit.table.upper())
    return table if table and not (table.club or table.event) else None


async def _tell(context: Context, table: TableSummary, *seconds: tuple[int | str, float]) -> None:
    """Only the first deal waits for visitors, and nobody's way in depends on it."""
    if not table.games:
        with suppress(RefusedError, StorageError):
            await context.node.request(table.id, AwaitVisitors(seconds))
