"""Bots and the coach for a live room. None of their work runs on the event loop."""

import asyncio
import contextlib
import logging
from random import Random
from typing import Final, cast

from chieubai.bots import make_bot
from chieubai.bots.puzzles.mistakes import Finding
from chieubai.bots.worker import Question
from chieubai.bots.worker_process import HUNG_SECONDS, NotReadyError, QuestionError, WorkerProcess
from chieubai.contract.coaching import Hint
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.fair_queue import Caller, FairThreads
from chieubai.games import GAMES

MOVE_SECONDS: Final = 2.0
HINT_SECONDS: Final = 6.0

logger = logging.getLogger(__name__)


class Examiner(WorkerProcess):
    """A process for reviews."""

    async def examine(
        self,
        game: str,
        view: View,
        played: Move,
        seed: int,
        *,
        sets_puzzle: bool,
        caller: Caller | None = None,
    ) -> Finding | None:
        """Return a finding if the move was a mistake.

        Setting its puzzle takes several times as long, and does not change its note.
        """
        question = Question.of("examine" if sets_puzzle else "review", game, seed, (view, played))
        return await self.ask(question, cast(type[Finding], Finding | None), HUNG_SECONDS, caller)

    async def compile(self, game: str) -> list[str]:
        """Returns the files that the compiled code is kept in, or was made from."""
        return await self.ask(Question.of("compile", game, 0, None), list[str], HUNG_SECONDS)


def _has_expert(game: str) -> bool:
    return "expert" in GAMES[game].bots


def _seconds_to_move(caller: Caller | None) -> float:
    """A table's bot must move quickly. In practice, the call's own time limit applies."""
    return MOVE_SECONDS if caller is None else HUNG_SECONDS


def _choose(game: str, level: str, view: View, seed: int) -> Move | None:
    try:
        return make_bot(game, level).choose(view, Random(seed))
    except Exception:
        logger.exception("the %s bot for %s failed", level, game)
        return None


class BotPool:
    """Experts, hints and each game's reviews have a process each, so none waits for another.

    Only a process for reviews ever compiles. A move with no `caller` is for a table, and goes
    before those of retries and challenges.
    """

    def __init__(self) -> None:
        self.experts, self.hints = WorkerProcess(), WorkerProcess()
        self.reviews = {
            name: Examiner(compiles=each.compiles_reviews) for name, each in GAMES.items()
        }
        self.stand_in_moves = 0
        self._thread = FairThreads(1, "bots")

    def prepare_expert(self, game: str) -> None:
        if _has_expert(game):
            self.experts.prepare(game)

    async def move(
        self, game: str, level: str, view: View, seed: int, caller: Caller | None = None
    ) -> Move:
        """`normal` stands in for an expert that is late or missing, and `easy` for `normal`."""
        wanted = "normal" if level == "expert" and not _has_expert(game) else level
        mover, move = await self._first_to_move(game, wanted, view, seed, caller)
        if mover != wanted:
            self.stand_in_moves += 1
            logger.warning("the %s bot for %s was late or failed, so %s moved", level, game, mover)
        return move

    async def _first_to_move(
        self, game: str, level: str, view: View, seed: int, caller: Caller | None
    ) -> tuple[str, Move]:
        if level == "expert":
            with contextlib.suppress(NotReadyError, QuestionError):
                return level, await self.expert_move(game, view, seed, caller)
            level = "normal"
        if level != "easy":
            thinking = self._thread.run(caller, _choose, game, level, view, seed)
            with contextlib.suppress(TimeoutError):
                if move := await asyncio.wait_for(thinking, _seconds_to_move(caller)):
                    return level, move
        easy = asyncio.to_thread(make_bot(game, "easy").choose, view, Random(seed))
        return "easy", await asyncio.wait_for(easy, MOVE_SECONDS)

    async def expert_move(self, game: str, view: View, seed: int, caller: Caller | None) -> Move:
        """No other bot stands in, so this may raise `NotReadyError` or `QuestionError`."""
        question = Question.of("move", game, seed, view)
        return await self.experts.ask(question, Move, _seconds_to_move(caller), caller)

    async def hint(self, game: str, view: View, seed: int, caller: Caller | None = None) -> Hint:
        question = Question.of("hint", game, seed, view)
        return await self.hints.ask(question, Hint, HINT_SECONDS, caller)

    async def stop(self) -> None:
        for worker in (self.experts, self.hints, *self.reviews.values()):
            await worker.stop()
