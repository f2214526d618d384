"""What all requests share."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from aiohttp import web
from sqlalchemy import Connection

from chieubai.api.limits import Limiter, SharedLimiter, Traffic
from chieubai.api.receipts import Claim
from chieubai.api.room_state import RoomState
from chieubai.api.shares import SharedThread, Shares, current_caller
from chieubai.api.topics import Topics
from chieubai.bots.pool import BotPool
from chieubai.cluster.node import Node
from chieubai.config import Config
from chieubai.store.batched_read import BatchedRead
from chieubai.store.database import Database
from chieubai.store.maintenance.backup_folder import BackupFolder
from chieubai.store.players import find_sessions

if TYPE_CHECKING:
    from chieubai.api.feature import Feature

P = ParamSpec("P")
T = TypeVar("T")


class Context:
    def __init__(
        self,
        config: Config,
        database: Database,
        node: Node,
        bot_pool: BotPool,
        room_id: str,
        features: Sequence["Feature"],
    ) -> None:
        self.config, self.database, self.node, self.bot_pool = config, database, node, bot_pool
        self.features = features
        self.topics = Topics(database, [kind for each in features for kind in each.topics])
        self.sessions = BatchedRead(database, find_sessions)
        self.room, self.stopping = RoomState(config), asyncio.Event()
        self.backups = BackupFolder(config.data, database)
        # Cookies ignore the port, so two rooms on one host need different names.
        self.cookie_name = f"chieubai_{room_id}"
        self.traffic = Traffic(config.rates.requests, config.rates.connections)
        self.new_tables = Limiter("new tables", config.rates.tables)
        self.chat = Limiter("lines of chat", config.rates.chat)
        self.follows = SharedLimiter("topics newly followed", config.rates.topics)
        self.heavy = Limiter("exports, reviews and backups", config.rates.heavy)
        self.costly = SharedLimiter("practice moves, QR codes and replays", config.rates.costly)
        self.admin_token = secrets.token_urlsafe(32)
        self.shares = Shares(config.rates.work, config.rates.calls)
        self.thread = SharedThread("compute", self.shares)
        self.keys_running: set[str] = set()
        """The receipts of the requests with a key that this node is working on."""
        self.claims: dict[asyncio.Task[Any] | None, Claim] = {}
        """Their claims, by task. So the writes of a task that a request starts are its own."""
        self._states: dict[object, Any] = {}

    def state(self, kind: Callable[[Config], T]) -> T:
        """Return what a feature keeps in memory on this node. It is made when it is first used."""
        if kind not in self._states:
            self._states[kind] = kind(self.config)
        state: T = self._states[kind]
        return state

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        work = self.shares.metered(lambda connection: query(connection, *args, **kwargs))
        return await self.database.read(work, caller=current_caller())

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        work = self.shares.metered(lambda connection: query(connection, *args, **kwargs))
        if (claim := self.claims.get(asyncio.current_task())) is None or claim.is_stored:
            return await self.database.write(work, caller=current_caller())
        result = await self.database.write(claim.along_with(work), caller=current_caller())
        claim.is_stored = True
        return result

    async def store_claim(self) -> None:
        """Store the request's receipt now, before asking a table for what must not happen twice."""
        if (claim := self.claims.get(asyncio.current_task())) and not claim.is_stored:
            await self.write(lambda _: None)


CONTEXT = web.AppKey("context", Context)
