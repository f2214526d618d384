"""One node's part of a card room: the tables that it holds, and the way to all the others."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct

from chieubai.bots.pool import BotPool
from chieubai.cluster.announcer import Announcement, Announcer
from chieubai.cluster.bus import EVERY_NODE, Bus
from chieubai.cluster.held_tables import HeldTables
from chieubai.cluster.peers import Alive, Peers
from chieubai.cluster.relay import Envelope, Relay
from chieubai.games import find_game
from chieubai.protocol.commands import ClientMessage
from chieubai.protocol.refusals import RefusedError
from chieubai.records.fairness import Deck
from chieubai.runtime.outages import Outages
from chieubai.runtime.storage import Elsewhere, Storage
from chieubai.runtime.subscribers import Subscriber
from chieubai.table.conditions import Condition
from chieubai.table.environment import Environment
from chieubai.table.ids import new_table_code
from chieubai.table.requests import ForgetName, TableRequest
from chieubai.table.state import TableSettings, TableState
from chieubai.table.table import Action

MAX_TABLES: Final = 20_000
TICK_SECONDS: Final = 1.0
BEAT_SECONDS: Final = 0.5
_TOLD_AT_ONCE: Final = 100

logger = logging.getLogger(__name__)


class Link(NamedTuple):
    """A socket's way to its table, wherever that is."""

    send: Callable[[ClientMessage], None]
    part: Callable[[], None]


class _SignedOut(Struct, frozen=True, array_like=True, tag=True):
    player: int
    is_erased: bool


class _Left(Struct, frozen=True, array_like=True, tag=True):
    """A node has given up its tables, so there is no need to wait for the next tick."""


_decode: Final = msgspec.msgpack.Decoder(
    Envelope | Alive | Announcement | _SignedOut | _Left
).decode


class Node:
    def __init__(
        self,
        storage: Storage,
        env: Environment,
        bot_pool: BotPool,
        bus: Bus | None,
        close_sockets_of: Callable[[int], None],
    ) -> None:
        self.env, self._bus = env, bus
        self._close_sockets_of = close_sockets_of
        self.outages = Outages(env)
        self.held = HeldTables(storage, env, bot_pool, self.outages)
        self._peers = Peers(storage.node, env, self.outages)
        self._relay = Relay(storage.node, bus, self.held.runners.get, env.now)
        publish = partial(self._relay.publish, EVERY_NODE)
        self.announcer = Announcer(storage.node, publish, env.now)
        self._beating: asyncio.Task[None] | None = None

    @property
    def is_ready(self) -> bool:
        return self.held.has_lease and (self._bus is None or self._bus.is_connected)

    async def start(self) -> None:
        """Resume every table that has no holder, with fresh clocks."""
        if self._bus:
            await self._bus.start(self.receive)
        # Taking on many tables is slow, and the others must hear from this node meanwhile.
        self._beating = asyncio.create_task(self._beat())
        try:
            await self.held.start(TICK_SECONDS)
        except BaseException:
            self._beating.cancel()
            self._beating = None
            raise

    async def stop(self) -> None:
        """Hand every table over to the other nodes, or to the next start."""
        if self._beating:
            self._beating.cancel()
            self._beating = None
            await self.held.stop()
            self._relay.end_all()
            self._relay.publish(EVERY_NODE, _Left())
            if self._bus:
                await self._bus.stop()

    async def join(self, code: str, subscriber: Subscriber) -> Link:
        """Raises `RefusedError` or `StorageError`."""
        found = await self.held.find(code.upper())
        if isinstance(found, Elsewhere):
            remote = self._relay.tables_of(found.node)
            remote.join(code.upper(), subscriber)
            return Link(partial(remote.forward, subscriber), partial(remote.part, subscriber))
        found.join(subscriber)
        return Link(partial(found.receive, subscriber), partial(found.part, subscriber))

    async def request(self, code: str, request: TableRequest) -> None:
        found = await self.held.find(code.upper())
        if not isinstance(found, Elsewhere):
            await found.request(request)
        elif self._peers.is_cut_off(found.node):
            raise RefusedError("unavailable", "the table's node does not answer")
        else:
            await self._relay.tables_of(found.node).request(code.upper(), request)

    def sign_out(self, player: int, *, is_erased: bool = False) -> None:
        """Close the player's sockets on every node; those who may will simply connect again.

        An erased player's name and chat also come off every table that still shows them.
        """
        message = _SignedOut(player, is_erased)
        self._relay.publish(EVERY_NODE, message)
        self._on_signed_out(message)

    def receive(self, data: bytes) -> None:
        """A message from the bus."""
        try:
            message = _decode(data)
        except msgspec.MsgspecError:
            logger.error("a message from another node cannot be read; are all on one version?")
            return
        if isinstance(message, Envelope):
            self._relay.receive(message)
        elif isinstance(message, Alive):
            self._peers.hear(message)
        elif isinstance(message, Announcement):
            self.announcer.hear(message)
        elif isinstance(message, _SignedOut):
            self._on_signed_out(message)
        else:
            self.held.look_for_tables()

    async def open_table(
        self,
        settings: TableSettings,
        set_up: Action,
        format: str = "cash",
        conditions: Sequence[Condition] = (),
    ) -> str:
        """Open a table whose first step is `set_up`, which seats somebody. Returns its code."""
        if len(self.held.runners) >= MAX_TABLES:
            raise RefusedError("too_many_tables", f"this node is full at {MAX_TABLES:,} tables")
        # A code that is taken on another node is refused by the store.
        while (code := new_table_code(self.env.rng)) in self.held.runners:
            pass
        deck = Deck.shuffled(find_game(settings.game).deck_for(settings.rules), self.env.rng)
        await self.held.run_new(TableState(code, settings, deck, format)).run(set_up, conditions)
        return code

    def _on_signed_out(self, message: _SignedOut) -> None:
        self._close_sockets_of(message.player)
        for runner in list(self.held.runners.values()) if message.is_erased else ():
            if runner.table.mentions(message.player):
                runner.request(ForgetName(message.player)).add_done_callback(_ignore_outcome)

    async def _beat(self) -> None:
        outages, told = self.outages, (0, False)
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            self._relay.beat()
            if self._bus:
                self._relay.publish(EVERY_NODE, self._peers.beat(self.held.other_nodes))
            self.announcer.beat(self.held.other_nodes)
            if (news := (outages.count_stalls(), outages.is_split)) != told:
                told = news
                await self._tell_of_outage()

    async def _tell_of_outage(self) -> None:
        for number, runner in enumerate(list(self.held.runners.values()), 1):
            runner.resume()
            # All at once, a full node's updates would be the next stall.
            if number % _TOLD_AT_ONCE == 0:
                await asyncio.sleep(0)
                self.outages.count_stalls()


def _ignore_outcome(done: asyncio.Future[None]) -> None:
    with suppress(RefusedError):
        done.result()
