"""One node's part of a card room: the tables that it owns, and the way to all the others."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct

from chieubai.bots.pool import BotPool
from chieubai.room import seating
from chieubai.room.audience import Watcher
from chieubai.room.commands import BotLevel, ClientMessage, Sit
from chieubai.room.ids import new_table_code
from chieubai.room.orders import ForgetName, Order
from chieubai.room.ownership import Ownership
from chieubai.room.refusals import RefusedError
from chieubai.room.relay import EVERY_NODE, Bus, Envelope, Relay
from chieubai.room.state import Person
from chieubai.room.storage import Elsewhere, Storage
from chieubai.room.table import Surroundings, Table
from chieubai.room.updates import Settings

MAX_TABLES: Final = 20_000
TICK_SECONDS: Final = 1.0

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


_decode: Final = msgspec.msgpack.Decoder(Envelope | _SignedOut | _Left).decode


class Room:
    def __init__(
        self,
        storage: Storage,
        surroundings: Surroundings,
        thinkers: BotPool,
        bus: Bus | None,
        close_sockets_of: Callable[[int], None],
    ) -> None:
        self._env = surroundings
        self._close_sockets_of = close_sockets_of
        self.owned = Ownership(storage, surroundings, thinkers)
        self._relay = Relay(storage.node, bus, self.owned.runners.get, surroundings.now)
        self._beating: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Resume every table that has no owner, with fresh clocks."""
        await self.owned.start(TICK_SECONDS)
        self._beating = asyncio.create_task(self._beat())

    async def stop(self) -> None:
        """Hand every table over to the other nodes, or to the next start."""
        if self._beating:
            self._beating.cancel()
            self._beating = None
            await self.owned.stop()
            self._relay.end_all()
            self._relay.publish(EVERY_NODE, _Left())

    async def join(self, code: str, watcher: Watcher) -> Link:
        """Raises `RefusedError` or `StorageError`."""
        found = await self.owned.find(code.upper())
        if isinstance(found, Elsewhere):
            remote = self._relay.tables_of(found.node)
            remote.join(code.upper(), watcher)
            return Link(partial(remote.forward, watcher), partial(remote.part, watcher))
        found.join(watcher)
        return Link(partial(found.receive, watcher), partial(found.part, watcher))

    async def order(self, code: str, order: Order) -> None:
        found = await self.owned.find(code.upper())
        if isinstance(found, Elsewhere):
            await self._relay.tables_of(found.node).order(code.upper(), order)
        else:
            await found.obey(order)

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
        elif isinstance(message, _SignedOut):
            self._on_signed_out(message)
        else:
            self.owned.look_for_tables()

    async def open_table(
        self, host: Person, settings: Settings, sit: Sit, bots: int, level: BotLevel
    ) -> str:
        """Open a table with its host seated, and return its code."""
        if len(self.owned.runners) >= MAX_TABLES:
            raise RefusedError("too_many_tables", f"this node is full at {MAX_TABLES:,} tables")
        if bots >= settings.seats:
            raise RefusedError("bad_settings", f"{settings.seats - 1} bots fit here, not {bots}")
        # A code that is taken on another node is refused by the store.
        while (code := new_table_code(self._env.rng)) in self.owned.runners:
            pass

        def seat_everybody(table: Table, wallet: int | None) -> None:
            seating.sit(table, host, sit, wallet)
            # From the far side, so that the first friend to come sits next to the host.
            for position in range(settings.seats - bots, settings.seats):
                seating.add_bot(table, position, level)
            if bots == settings.seats - 1:
                table.ready.add(host.id)

        await self.owned.run_new(Table.new(code, settings, self._env)).run(seat_everybody)
        return code

    def _on_signed_out(self, message: _SignedOut) -> None:
        self._close_sockets_of(message.player)
        for runner in list(self.owned.runners.values()) if message.is_erased else ():
            if runner.table.mentions(message.player):
                runner.obey(ForgetName(message.player)).add_done_callback(_ignore_outcome)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._relay.beat()


def _ignore_outcome(done: asyncio.Future[None]) -> None:
    with suppress(RefusedError):
        done.result()
