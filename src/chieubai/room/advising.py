"""Hints for someone who plays alone with bots."""

import asyncio
import zlib

from chieubai.bots.pool import BotPool, NotReadyError
from chieubai.room.audience import Watcher, tell
from chieubai.room.commands import Advise
from chieubai.room.jobs import Action
from chieubai.room.refusals import RefusedError
from chieubai.room.table import Table
from chieubai.room.updates import Advice, Refused

_under_way: set[asyncio.Task[None]] = set()


def advise(thinkers: BotPool, watcher: Watcher, command: Advise) -> Action:
    """The table's part is over at once; the answer follows when the coach has it."""

    def start(table: Table, wallet: int | None) -> None:
        try:
            number = _seat_to_advise(table, watcher, command.turn)
        except RefusedError as refusal:
            tell(watcher, Refused(command.id, refusal.code, refusal.message))
            return
        assert table.game is not None
        # The same turn always gets the same answer.
        seed = zlib.crc32(f"{table.id} {table.turn}".encode())
        hint = thinkers.hint(table.kind.name, table.game.view(number), seed)

        async def answer() -> None:
            try:
                tell(watcher, Advice(command.id, command.turn, await hint))
            except NotReadyError:
                tell(watcher, Refused(command.id, "coach_not_ready", "ask again in a moment"))

        task = asyncio.create_task(answer())
        _under_way.add(task)
        task.add_done_callback(_under_way.discard)

    return start


def _seat_to_advise(table: Table, watcher: Watcher, turn: int) -> int:
    seat = table.seat_of(watcher.person.id if watcher.person else 0)
    if any(other is not seat and not other.is_program for other in table.people):
        raise RefusedError("not_alone", "hints are for a table with no other people")
    if table.game and turn == table.turn:
        for number in table.game.to_act:
            if table.dealt[number] is seat:
                return number
    raise RefusedError("too_late", "that turn is over")
