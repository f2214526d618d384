"""All the tables of one card room."""

import logging
from contextlib import suppress
from functools import partial
from typing import Final

from chieubai.bots.thinkers import Thinkers
from chieubai.room import seating
from chieubai.room.commands import BotLevel, Sit
from chieubai.room.committer import Committer
from chieubai.room.ids import new_table_code
from chieubai.room.orders import ForgetName, Order, obey
from chieubai.room.refusals import RefusedError
from chieubai.room.runner import Services, TableRunner
from chieubai.room.state import Person
from chieubai.room.storage import Storage
from chieubai.room.table import Surroundings, Table
from chieubai.room.updates import Settings

MAX_TABLES: Final = 20_000

logger = logging.getLogger(__name__)


class Room:
    def __init__(self, storage: Storage, surroundings: Surroundings, thinkers: Thinkers) -> None:
        self._env = surroundings
        self._services = Services(storage, Committer(storage), thinkers, self._forget)
        self._runners: dict[str, TableRunner] = {}

    async def start(self) -> None:
        """Resume every stored table, with fresh clocks."""
        for stored in await self._services.storage.load_tables():
            try:
                table = Table.from_stored(stored, self._env)
            except Exception:
                logger.exception("table %s cannot be read and is left as it is", stored.id)
                continue
            self._runners[stored.id] = runner = TableRunner(table, stored, self._services)
            runner.resume()

    async def stop(self) -> None:
        for runner in self._runners.values():
            runner.stop()
        await self._services.committer.drain()

    def find(self, code: str) -> TableRunner | None:
        return self._runners.get(code.upper())

    async def order(self, code: str, order: Order) -> None:
        runner = self.find(code)
        if runner is None:
            raise RefusedError("no_such_table", "there is no such table")
        await runner.run(partial(obey, order))

    async def forget_name(self, player: int) -> None:
        """Take a deleted account's name and chat off every table that still shows them."""
        for code, runner in list(self._runners.items()):
            if runner.table.mentions(player):
                with suppress(RefusedError):
                    await self.order(code, ForgetName(player))

    async def open_table(
        self, host: Person, settings: Settings, sit: Sit, bots: int, level: BotLevel
    ) -> str:
        """Open a table with its host seated, and return its code."""
        if len(self._runners) >= MAX_TABLES:
            raise RefusedError("too_many_tables", f"the room is full at {MAX_TABLES:,} tables")
        if bots >= settings.seats:
            raise RefusedError("bad_settings", f"{settings.seats - 1} bots fit here, not {bots}")
        while (code := new_table_code(self._env.rng)) in self._runners:
            pass

        def seat_everybody(table: Table, wallet: int | None) -> None:
            seating.sit(table, host, sit, wallet)
            # From the far side, so that the first friend to come sits next to the host.
            for position in range(settings.seats - bots, settings.seats):
                seating.add_bot(table, position, level)
            if bots == settings.seats - 1:
                table.ready.add(host.id)

        table = Table.new(code, settings, self._env)
        self._runners[code] = runner = TableRunner(table, None, self._services)
        await runner.run(seat_everybody)
        return code

    def _forget(self, code: str) -> None:
        self._runners.pop(code, None)
