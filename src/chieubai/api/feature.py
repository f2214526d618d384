"""The manifest in which a feature declares everything that the rest of the room calls."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, TypeAlias

from aiohttp import web
from msgspec import Struct
from sqlalchemy import Column, Connection

from chieubai.api.context import Context
from chieubai.api.topics import TopicKind
from chieubai.store.maintenance.audit import Check
from chieubai.store.tables import GameListener
from chieubai.table.environment import Environment

Job: TypeAlias = Callable[[Context], Awaitable[None]]
PageReader: TypeAlias = Callable[[Connection, int, int | None], Mapping[int, Any]]
"""It reads a player's items, by cursor, that follow the last cursor of the page before."""


class Feature(Struct, frozen=True, kw_only=True):
    routes: ModuleType
    topics: Sequence[TopicKind] = ()
    start: Job | None = None
    """This runs to its end before the room answers anybody."""
    tasks: Sequence[Job] = ()
    """These run in the background until the room stops."""
    on_response: Callable[[web.Request, web.StreamResponse], Awaitable[None]] | None = None
    on_games: GameListener | None = None
    audits: Sequence[Check] = ()

    exports: Mapping[str, Callable[[Connection, int], object]] = {}
    """Each key of a player's export has a query, whose annotation gives the key's schema."""
    paged_exports: Mapping[str, PageReader] = {}
    """These are the export's lists that have no bound."""
    erases: Sequence[Column[int]] = ()
    """A row is deleted with the player that such a column names."""
    forget: Callable[[Connection, Environment, int], Sequence[str] | None] | None = None
    """This does the rest of a deletion. It may return the codes of tables that show the name."""
    keeps_guests: Sequence[Column[int]] = ()
    """A guest whom such a column names is never cleared away as abandoned."""
