"""Bots and the coach for a live room. None of their work runs on the event loop."""

import asyncio
import contextlib
import logging
import os
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, Final, Literal, TypeVar

import msgspec

from chieubai.bots import make_bot
from chieubai.bots.availability import NO_COMPILER
from chieubai.bots.coaching import Hint, Note
from chieubai.bots.puzzles.mistakes import Finding
from chieubai.bots.worker import Question, Reply
from chieubai.games import GAMES
from chieubai.games.base import View
from chieubai.games.moves import Move

MOVE_SECONDS: Final = 2.0
HINT_SECONDS: Final = 6.0
_START_SECONDS: Final = 4.0
"""A question's time does not run while its process starts, for this long at the most."""
_HUNG_SECONDS: Final = 300.0
"""A first review may have to wait for the compiler; one that takes longer than this is stuck."""
_RESTART_SECONDS: Final = 5.0
_MAX_WAITING: Final = 200
_ONE_THREAD: Final = {"OPENBLAS_NUM_THREADS": "1"}
"""The matrices are small, and NumPy's idle threads would spin on the server's cores."""

T = TypeVar("T")
logger = logging.getLogger(__name__)


class NotReadyError(Exception):
    """The worker is starting, busy or broken. The same question may do better in a moment."""


class QuestionError(Exception):
    """Working out the answer raised an exception, which has been logged."""


class WorkerProcess:
    """A process that starts when it is first needed, and again after it dies."""

    command: Sequence[str] = (sys.executable, "-P", "-m", "chieubai.bots.worker")

    def __init__(self, *, compiles: bool = False) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self._environment = _ONE_THREAD | ({} if compiles else NO_COMPILER)
        self._started_by = 0.0
        self._queue: asyncio.Queue[tuple[Question, asyncio.Future[Reply | None]]]
        self._queue = asyncio.Queue(_MAX_WAITING)
        self._warm: set[str] = set()
        self._task: asyncio.Task[None] | None = None

    def prepare(self, game: str) -> None:
        if game not in self._warm:
            with contextlib.suppress(NotReadyError):
                self._enqueue("warm_up", game, 0, None)
                self._warm.add(game)

    async def ask(
        self,
        kind: Literal["move", "hint", "review", "examine"],
        game: str,
        seed: int,
        about: object,
        reply_type: type[T],
        seconds: float,
    ) -> T:
        wanted = self._enqueue(kind, game, seed, about)
        starting = max(0.0, self._started_by - time.monotonic())
        try:
            reply = await asyncio.wait_for(wanted, starting + seconds)
        except TimeoutError:
            reply = None
        if reply is None:
            raise NotReadyError
        if reply.failure:
            raise QuestionError
        return msgspec.json.decode(reply.answer, type=reply_type)

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _enqueue(
        self, kind: Any, game: str, seed: int, about: object
    ) -> asyncio.Future[Reply | None]:
        """The future holds None if the process dies."""
        if self._queue.full():
            raise NotReadyError
        question = Question(kind, game, seed, msgspec.Raw(msgspec.json.encode(about)))
        reply = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((question, reply))
        if not self._task:
            self._started_by = time.monotonic() + _START_SECONDS
            self._task = asyncio.create_task(self._run())
        return reply

    async def _run(self) -> None:
        while True:
            try:
                await self._serve()
            except (OSError, EOFError, ValueError) as error:
                logger.error("the bots' process failed and will start again: %r", error)
            finally:
                if self.process:
                    with contextlib.suppress(ProcessLookupError):
                        self.process.kill()
                    await self.process.wait()
            self._warm.clear()
            await asyncio.sleep(_RESTART_SECONDS)

    async def _serve(self) -> None:
        pipe = asyncio.subprocess.PIPE
        self.process = await asyncio.create_subprocess_exec(
            *self.command, stdin=pipe, stdout=pipe, env=os.environ | self._environment
        )
        while True:
            question, wanted = await self._queue.get()
            if wanted.done():
                continue
            reply = None
            try:
                reply = await _send(question, self.process)
            finally:
                if not wanted.done():
                    wanted.set_result(reply)
            if reply.failure:
                logger.error("a %s for %s failed: %s", question.kind, question.game, reply.failure)


async def _send(question: Question, process: asyncio.subprocess.Process) -> Reply:
    assert process.stdin and process.stdout
    if process.returncode is None:
        process.stdin.write(msgspec.json.encode(question) + b"\n")
        if line := await asyncio.wait_for(process.stdout.readline(), _HUNG_SECONDS):
            return msgspec.json.decode(line, type=Reply)
    raise EOFError("it has ended")


class Examiner(WorkerProcess):
    """For reviews that nobody asked for one by one, so that those never queue behind them."""

    def __init__(self) -> None:
        super().__init__(compiles=True)

    async def examine(self, game: str, view: View, played: Move, seed: int) -> list[Finding]:
        """One finding if the move was a mistake, and otherwise none."""
        return await self.ask("examine", game, seed, (view, played), list[Finding], _HUNG_SECONDS)


def _has_expert(game: str) -> bool:
    return "expert" in GAMES[game].bots


def _choose(game: str, level: str, view: View, seed: int) -> Move | None:
    try:
        return make_bot(game, level).choose(view, Random(seed))
    except Exception:
        logger.exception("the %s bot for %s failed", level, game)
        return None


class BotPool:
    """Experts, hints and each game's reviews have a process each, so none waits for another.

    Only a process for reviews ever compiles.
    """

    def __init__(self) -> None:
        self.experts, self.hints = WorkerProcess(), WorkerProcess()
        self.reviews = {
            name: WorkerProcess(compiles=each.compiles_reviews) for name, each in GAMES.items()
        }
        self.stand_in_moves = 0
        self._thread = ThreadPoolExecutor(1, "bots")

    def prepare_expert(self, game: str) -> None:
        if _has_expert(game):
            self.experts.prepare(game)

    async def move(self, game: str, level: str, view: View, seed: int) -> Move:
        """`normal` stands in for an expert that is late or missing, and `easy` for `normal`."""
        wanted = "normal" if level == "expert" and not _has_expert(game) else level
        mover, move = await self._first_to_move(game, wanted, view, seed)
        if mover != wanted:
            self.stand_in_moves += 1
            logger.warning("the %s bot for %s was late or failed, so %s moved", level, game, mover)
        return move

    async def _first_to_move(
        self, game: str, level: str, view: View, seed: int
    ) -> tuple[str, Move]:
        if level == "expert":
            with contextlib.suppress(NotReadyError, QuestionError):
                return level, await self.experts.ask("move", game, seed, view, Move, MOVE_SECONDS)
            level = "normal"
        if level != "easy":
            thinking = asyncio.wrap_future(self._thread.submit(_choose, game, level, view, seed))
            with contextlib.suppress(TimeoutError):
                if move := await asyncio.wait_for(thinking, MOVE_SECONDS):
                    return level, move
        easy = asyncio.to_thread(make_bot(game, "easy").choose, view, Random(seed))
        return "easy", await asyncio.wait_for(easy, MOVE_SECONDS)

    async def hint(self, game: str, view: View, seed: int) -> Hint:
        return await self.hints.ask("hint", game, seed, view, Hint, HINT_SECONDS)

    async def review(
        self, game: str, choices: Sequence[tuple[int, int, View, Move]], seed: int
    ) -> list[Note]:
        """`choices` are as `records.steps.last_choices` gives them."""
        worker = self.reviews[game]
        return await worker.ask("review", game, seed, choices, list[Note], _HUNG_SECONDS)

    async def stop(self) -> None:
        for worker in (self.experts, self.hints, *self.reviews.values()):
            await worker.stop()
