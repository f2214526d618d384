"""Gives a retry what the asker may know of a stored game, and the room's bots and coach."""

from chieubai.api.context import Context
from chieubai.api.shares import current_caller
from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.contract.coaching import Hint
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.features.history.queries import StoredGame
from chieubai.features.practice.opponents import check_expert, check_length, play_for_a_while
from chieubai.practice.retry import Retry, RetryGame, RetryPosition, level_in_place_of
from chieubai.protocol.messages import Participant
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record
from chieubai.records.replaying import as_seen_by


def known_to(stored: StoredGame, viewer: int | None) -> Record:
    """All that a retry is made from, so nothing in one can depend on a card that is left out.

    Among people, the bots' cards and the undealt ones are left out too: each would rule out
    something that a person might have held.
    """
    check_length(stored.record)
    if stored.is_alone_with_bots(viewer):
        return stored.record
    # A card that is shown later is left out, or it would deal a retry under way afresh.
    return as_seen_by(stored.record, viewer)


async def play_retry(
    context: Context,
    known: Record,
    really: tuple[Participant, ...],
    position: RetryPosition,
    is_for_points: bool,
) -> Retry:
    """`really` are those who played the real game."""
    retry = await context.thread.run(lambda: RetryGame(known, position))

    async def choose(view: View, step: int) -> Move:
        assert view.seat is not None
        level, seed = level_in_place_of(really[view.seat]), retry.seed_at(step)
        return await context.bot_pool.move(known.game, level, view, seed, current_caller())

    await play_for_a_while(retry, choose)
    return await context.thread.run(lambda: retry.describe(really, is_for_points))


async def hint_in_retry(context: Context, known: Record, position: RetryPosition) -> Hint:
    check_expert(known.game)
    retry = await context.thread.run(lambda: RetryGame(known, position))
    view, seed = retry.view_to_advise(), retry.seed_at(len(retry.game.moves))
    try:
        return await context.bot_pool.hint(known.game, view, seed, current_caller())
    except NotReadyError:
        raise RefusedError("coach_not_ready", "ask again in a moment") from None
    except QuestionError:
        raise RefusedError("unavailable", "the coach has no hint here") from None
