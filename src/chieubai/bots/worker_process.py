"""The server's end of a worker: a process that runs only while there are questions for it."""

import asyncio
import contextlib
import logging
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import Final, TypeVar

import msgspec

from chieubai.bot_kit.availability import NO_COMPILER
from chieubai.bots.worker import Question, Reply
from chieubai.fair_queue import Caller, FairQueue

IDLE_SECONDS: Final = 60.0
"""A worker that has had no question for this long ends, which gives its memory back."""
HUNG_SECONDS: Final = 300.0
"""A first review may have to wait for the compiler; one that takes longer than this is stuck."""
_START_SECONDS: Final = 4.0
"""A question's time does not run while its process starts, for this long at the most."""
_RESTART_SECONDS: Final = 5.0
_MAX_WAITING: Final = 200
"""This many questions may wait for each caller, and for the tables' bots together."""
_ONE_THREAD: Final = {"OPENBLAS_NUM_THREADS": "1"}
"""The matrices are small, and NumPy's idle threads would spin on the server's cores."""
_LOW_PRIORITY: Final = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
"""Windows has no `nice`."""

T = TypeVar("T")
logger = logging.getLogger(__name__)


class NotReadyError(Exception):
    """The worker is starting, busy or broken. The same question may do better in a moment."""


class QuestionError(Exception):
    """Working out the answer raised an exception, which has been logged."""


class WorkerProcess:
    """A process that starts when it is needed and ends when it is idle. Callers take turns."""

    command: Sequence[str] = (sys.executable, "-P", "-m", "chieubai.bots.worker")

    def __init__(self, *, compiles: bool = False) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self._environment = _ONE_THREAD | ({} if compiles else NO_COMPILER)
        self._started_by: float | None = None
        self._queue = FairQueue[tuple[Question, asyncio.Future[Reply | None]]]()
        self._has_question = asyncio.Event()
        self._warm: set[str] = set()
        self._task: asyncio.Task[None] | None = None

    def prepare(self, game: str) -> None:
        if game not in self._warm:
            with contextlib.suppress(NotReadyError):
                self._enqueue(Question.of("warm_up", game, 0, None), None)
                self._warm.add(game)

    async def ask(
        self, question: Question, reply_type: type[T], seconds: float, caller: Caller | None = None
    ) -> T:
        """A question with no caller is for a table's bot, and goes before all others."""
        wanted = self._enqueue(question, caller)
        assert self._started_by is not None
        starting = max(0.0, self._started_by - time.monotonic())
        try:
            # Before Python 3.12, `wait_for` loses a cancellation that comes with the answer.
            async with asyncio.timeout(starting + seconds):
                reply = await wanted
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
        # The task may have been cancelled while it waited for an idle process to end.
        await self._end_process()

    def _enqueue(self, question: Question, caller: Caller | None) -> asyncio.Future[Reply | None]:
        """The future holds None if the process dies."""
        if self._queue.count(caller) >= _MAX_WAITING:
            raise NotReadyError
        reply = asyncio.get_running_loop().create_future()
        self._queue.put(caller, (question, reply))
        self._has_question.set()
        if self._started_by is None:
            self._started_by = time.monotonic() + _START_SECONDS
        if not self._task:
            self._task = asyncio.create_task(self._run())
        return reply

    async def _run(self) -> None:
        """A question that comes while one process ends is still in the queue for the next."""
        while self._queue:
            pause = 0.0
            try:
                await self._serve_until_idle()
                self._started_by = None
            except (OSError, EOFError, ValueError) as error:
                logger.error("the bots' process failed and will start again: %r", error)
                pause = _RESTART_SECONDS
            finally:
                self._warm.clear()
                await self._end_process()
            await asyncio.sleep(pause)
        self._task = self._started_by = None

    async def _end_process(self) -> None:
        if self.process:
            with contextlib.suppress(ProcessLookupError):
                self.process.kill()
            await self.process.wait()

    async def _serve_until_idle(self) -> None:
        pipe = asyncio.subprocess.PIPE
        self.process = process = await asyncio.create_subprocess_exec(
            *self.command,
            stdin=pipe,
            stdout=pipe,
            env=os.environ | self._environment,
            creationflags=_LOW_PRIORITY,
        )
        while self._queue:
            while taken := self._queue.take():
                caller, (question, wanted) = taken
                started = time.monotonic()
                try:
                    await _answer(question, wanted, process)
                finally:
                    self._queue.finish(caller, time.monotonic() - started)
                # Nobody has asked for anything yet, and the compiler holds much memory.
                if question.kind == "compile" and not self._queue:
                    return
            self._has_question.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(IDLE_SECONDS):
                    await self._has_question.wait()


async def _answer(
    question: Question, wanted: asyncio.Future[Reply | None], process: asyncio.subprocess.Process
) -> None:
    if wanted.done():
        return
    reply = None
    try:
        reply = await _send(question, process)
    finally:
        if not wanted.done():
            wanted.set_result(reply)
    if reply.failure:
        logger.error("a %s for %s failed: %s", question.kind, question.game, reply.failure)


async def _send(question: Question, process: asyncio.subprocess.Process) -> Reply:
    assert process.stdin and process.stdout
    if process.returncode is None:
        process.stdin.write(msgspec.json.encode(question) + b"\n")
        async with asyncio.timeout(HUNG_SECONDS):
            if line := await process.stdout.readline():
                return msgspec.json.decode(line, type=Reply)
    raise EOFError("it has ended")
