"""Hints for someone who plays alone with bots."""

import asyncio
import zlib

from chieubai.bots.pool import BotPool
from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.fair_queue import Caller
from chieubai.games import GAMES
from chieubai.protocol.commands import Advise
from chieubai.protocol.messages import Advice, Refused
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.subscribers import Subscriber, send
from chieubai.table.formats import format_of
from chieubai.table.table import Action, Table

_under_way: set[asyncio.Task[None]] = set()


def advise(bot_pool: BotPool, subscriber: Subscriber, command: Advise) -> Action:
    """The table's part is over at once; the answer follows when the coach has it."""

    def start(table: Table) -> None:
        try:
            number = _seat_to_advise(table, subscriber, command.turn)
        except RefusedError as refusal:
            send(subscriber, Refused(command.id, refusal.code, refusal.message))
            return
        assert table.game is not None and subscriber.person is not None
        # The same turn always gets the same answer.
        seed = zlib.crc32(f"{table.id} {table.turn}".encode())
        # A socket may be on another node, so all the tables count as one address.
        caller = Caller("tables", subscriber.person.id)
        hint = bot_pool.hint(table.kind.name, table.game.view(number), seed, caller)

        async def answer() -> None:
            try:
                send(subscriber, Advice(command.id, command.turn, await hint))
            except NotReadyError:
                send(subscriber, Refused(command.id, "coach_not_ready", "ask again in a moment"))
            except QuestionError:
                send(subscriber, Refused(command.id, "unavailable", "the coach has no hint here"))

        task = asyncio.create_task(answer())
        _under_way.add(task)
        task.add_done_callback(_under_way.discard)

    return start


def _seat_to_advise(table: Table, subscriber: Subscriber, turn: int) -> int:
    if not GAMES[table.kind.name].coach:
        raise RefusedError("not_found", f"{table.kind.title} has no coach")
    seat = table.seat_of(subscriber.person.id if subscriber.person else 0)
    format_of(table).check_hint(table, seat)
    if table.game and turn == table.turn:
        for number in table.game.to_act:
            if table.dealt[number] is seat:
                return number
    raise RefusedError("too_late", "that turn is over")
