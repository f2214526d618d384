"""The coach's review of a finished game.

A mistake has one figure everywhere. The review, the profile and the player's own puzzles all come
from `measure`, whose luck is fixed by the game, and once that is stored it stands for all three.
"""

import asyncio
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Final, TypeAlias

from msgspec.structs import replace

from chieubai.api.context import Context
from chieubai.api.shares import current_caller
from chieubai.bot_kit.availability import NEEDS_NUMBA
from chieubai.bots.coaching import MAX_REVIEWED, Note, games_without_reviews
from chieubai.bots.puzzles.mistakes import Finding
from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.features.history.queries import StoredGame
from chieubai.features.practice.opponents import check_length
from chieubai.features.practice.state import PracticeState
from chieubai.features.practice.stored_reviews import (
    Mistake,
    StoredReview,
    reviews_of,
    store_review,
)
from chieubai.games import GAMES
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record
from chieubai.records.steps import last_choices
from chieubai.runtime.storage import StorageError

WAIT_SECONDS: Final = 7.0
_KEPT_REVIEWS: Final = 200

Examine: TypeAlias = Callable[[str, View, Move, int], Awaitable[Finding | None]]
"""Takes a game's name, a view, the move that was made on it, and a seed."""


async def measure(
    context: Context, examine: Examine, game_id: str, record: Record, seat: int
) -> StoredReview:
    rng, mistakes = Random(zlib.crc32(game_id.encode())), []
    choices = await context.thread.run(lambda: last_choices(record, seat, MAX_REVIEWED))
    for step, view, move in choices:
        if found := await examine(record.game, view, move, rng.getrandbits(32)):
            note = replace(found.note, step=step)
            mistakes.append(Mistake(step, note.stakes_lost, found.solution, note))
    lost = round(sum(each.stakes_lost for each in mistakes), 2)
    return StoredReview(game_id, lost, tuple(mistakes))


async def review(context: Context, game: StoredGame, seat: int | None) -> list[Note]:
    """All the seat's mistakes. On `coach_not_ready`, ask again: the work goes on."""
    if not GAMES[game.record.game].coach:
        raise RefusedError("not_found", "this game has no coach")
    if game.record.game in games_without_reviews():
        raise RefusedError("not_found", f"reviews of this game {NEEDS_NUMBA}")
    if seat is None or (player := game.players[seat].player) is None:
        raise RefusedError("not_seated", "a review is for those who played the game")
    check_length(game.record)
    stored = await context.read(reviews_of, player, [game.id])
    if stored and (notes := stored[0].notes()) is not None:
        return notes
    key, reviews = (game.id, seat), context.state(PracticeState).reviews
    if key not in reviews:
        context.heavy.check(player)
        reviews[key] = asyncio.create_task(_review(context, game, seat, player, bool(stored)))
        if len(reviews) > _KEPT_REVIEWS:
            del reviews[next(iter(reviews))]
    done, _ = await asyncio.wait([reviews[key]], timeout=WAIT_SECONDS)
    try:
        notes = done.pop().result() if done else None
    except QuestionError:
        reviews.pop(key, None)
        raise RefusedError("unavailable", "the coach could not review this game") from None
    if notes is None:
        if key in reviews and reviews[key].done():
            del reviews[key]
        raise RefusedError("coach_not_ready", "the coach is still at work; ask again in a moment")
    return notes


async def _review(
    context: Context, game: StoredGame, seat: int, player: int, renews_stored: bool
) -> list[Note] | None:
    """Puzzles would keep the player waiting, so they are set only where some are stored already."""
    examiner = context.bot_pool.reviews[game.record.game]
    examine = partial(examiner.examine, sets_puzzle=renews_stored, caller=current_caller())
    try:
        measured = await measure(context, examine, game.id, game.record, seat)
    except NotReadyError:
        return None
    if renews_stored:
        # A full disk does not keep anybody from reading their review.
        with suppress(StorageError, RefusedError):
            measured = await context.write(store_review, player, measured)
    return measured.notes()
