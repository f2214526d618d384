"""Reviews the latest games of those who are looking at their progress or their mistakes."""

import asyncio
import logging
import time
import zlib
from contextlib import suppress
from random import Random
from typing import Final

from msgspec.structs import replace

from chieubai.api.context import Context
from chieubai.api.shares import working_for
from chieubai.bots.coaching import MAX_REVIEWED
from chieubai.bots.pool import Examiner
from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.fair_queue import Caller
from chieubai.features.training.latest_games import LatestGame, awaiting_review, latest_games
from chieubai.features.training.opponents import check_length
from chieubai.protocol.refusals import RefusedError
from chieubai.records.steps import last_choices
from chieubai.runtime.storage import StorageError
from chieubai.store.games import decode_record
from chieubai.store.reviews import Mistake, StoredReview, store_review

MAX_LOOKING: Final = 100
LOOK_SECONDS: Final = 30
"""No game is begun for somebody who has not asked for this long."""
_BACKGROUND: Final = Caller("background reviews")
"""They share the threads as one more address would."""

logger = logging.getLogger(__name__)


def note_look(context: Context, player: int, game: str) -> None:
    """Somebody who finds the line full gets a place at a later look."""
    if (player, game) in context.looking or len(context.looking) < MAX_LOOKING:
        context.looking[player, game] = time.monotonic()
        context.has_looked.set()


async def review_for_those_looking(context: Context) -> None:
    """A game each in turn, in a process that lasts only as long as there is work."""
    while True:
        await context.has_looked.wait()
        examiner = Examiner()
        try:
            while context.looking:
                await _take_turn(context, examiner)
        except Exception:
            logger.exception("reviews for those looking at their progress failed")
            context.looking.clear()
        finally:
            context.has_looked.clear()
            await examiner.stop()


async def _take_turn(context: Context, examiner: Examiner) -> None:
    """Any hitch ends a player's place in the line, since their next look gives them another."""
    looking = context.looking
    player, game = key = next(iter(looking))
    has_more = False
    if time.monotonic() < looking[key] + LOOK_SECONDS:
        with working_for(_BACKGROUND), suppress(StorageError, NotReadyError):
            waiting = awaiting_review(game, await context.read(latest_games, player, game))
            if waiting:
                review = await _review(context, examiner, game, waiting[0])
                await context.write(store_review, player, review)
            has_more = len(waiting) > 1
    looked_at = looking.pop(key)
    if has_more:
        looking[key] = looked_at


async def _review(
    context: Context, examiner: Examiner, game: str, played: LatestGame
) -> StoredReview:
    rng, mistakes = Random(zlib.crc32(played.id.encode())), []
    try:
        check_length(record := decode_record(played.record))
        choices = await context.thread.run(lambda: last_choices(record, played.seat, MAX_REVIEWED))
        for step, events, view, move in choices:
            await _give_way(context)
            seen = replace(view, log=choices[-1][2].log[:events])
            for found in await examiner.examine(game, seen, move, rng.getrandbits(32)):
                mistakes.append(Mistake(step, found.note.stakes_lost, found.solution))
    except (QuestionError, RefusedError, ValueError):
        return StoredReview(played.id, None, ())
    lost = round(sum(each.stakes_lost for each in mistakes), 2)
    return StoredReview(played.id, lost, tuple(mistakes))


async def _give_way(context: Context) -> None:
    """To the reviews that people have asked for, which may need the same core.

    It waits for one of them only, or somebody who kept asking would stop everybody's progress.
    """
    if asked := [task for task in context.reviews.values() if not task.done()]:
        await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
