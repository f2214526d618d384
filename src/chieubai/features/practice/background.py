"""Reviews the latest games of those who are looking at their progress or their mistakes."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Final

from chieubai.api.context import Context
from chieubai.api.shares import working_for
from chieubai.bots.pool import Examiner
from chieubai.bots.puzzles.mistakes import Finding
from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.fair_queue import Caller
from chieubai.features.practice.latest_games import LatestGame, awaiting_review, latest_games
from chieubai.features.practice.opponents import check_length
from chieubai.features.practice.review import measure
from chieubai.features.practice.state import PracticeState
from chieubai.features.practice.stored_reviews import StoredReview, store_review
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.store.games import decode_record

MAX_LOOKING: Final = 100
LOOK_SECONDS: Final = 30
"""No game is begun for somebody who has not looked for this long."""
_SECONDS_BETWEEN_LOOKS: Final = 4.0
_BACKGROUND: Final = Caller("background reviews")
"""Background reviews share the threads as if they came from one more address."""

logger = logging.getLogger(__name__)


def note_look(context: Context, player: int, game: str) -> None:
    """Somebody who finds the line full gets a place at a later look."""
    state = context.state(PracticeState)
    if (player, game) in state.looking or len(state.looking) < MAX_LOOKING:
        state.looking[player, game] = time.monotonic()
        state.has_looked.set()


async def keep_noting_looks(context: Context) -> None:
    """Somebody who follows their reviews is looking at them."""
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        for game, players in context.topics.followers("me/reviews/"):
            note_look(context, players.pop(), game)


async def review_for_those_looking(context: Context) -> None:
    """A game each in turn, in a process that lasts only as long as there is work.

    It is not the pool's, so a review that somebody asks for never queues behind these.
    """
    state = context.state(PracticeState)
    while True:
        await state.has_looked.wait()
        examiner = Examiner(compiles=True)
        try:
            while state.looking:
                await _take_turn(context, examiner)
        except Exception:
            logger.exception("reviews for those looking at their progress failed")
            state.looking.clear()
        finally:
            state.has_looked.clear()
            await examiner.stop()


async def _take_turn(context: Context, examiner: Examiner) -> None:
    """Any hitch ends a player's place in the line, since their next look gives them another."""
    looking = context.state(PracticeState).looking
    player, game = key = next(iter(looking))
    has_more = False
    if time.monotonic() < looking[key] + LOOK_SECONDS:
        with working_for(_BACKGROUND), suppress(StorageError, NotReadyError):
            waiting = awaiting_review(game, await context.read(latest_games, player, game))
            if waiting:
                review = await _review(context, examiner, waiting[0])
                await context.write(store_review, player, review)
            has_more = len(waiting) > 1
    looked_at = looking.pop(key)
    if has_more:
        looking[key] = looked_at


async def _review(context: Context, examiner: Examiner, played: LatestGame) -> StoredReview:
    async def examine(game: str, view: View, move: Move, seed: int) -> Finding | None:
        await _give_way(context)
        return await examiner.examine(game, view, move, seed, sets_puzzle=True)

    try:
        check_length(record := decode_record(played.record))
        return await measure(context, examine, played.id, record, played.seat)
    except (QuestionError, RefusedError, ValueError):
        return StoredReview(played.id, None, ())


async def _give_way(context: Context) -> None:
    """Wait for the reviews that people have asked for, which may need the same core.

    It waits for one of them only, or somebody who kept asking would stop everybody's progress.
    """
    if asked := [task for task in context.state(PracticeState).reviews.values() if not task.done()]:
        await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
