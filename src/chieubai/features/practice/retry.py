"""Playing a finished game again from any step, against the room's bots. Nothing is stored."""

import zlib
from random import Random
from typing import Final

from msgspec.structs import replace

from chieubai.api.context import Context
from chieubai.api.shares import current_caller
from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.cards import HIDDEN
from chieubai.contract.coaching import Hint
from chieubai.contract.game import AnyGame
from chieubai.contract.moves import Move
from chieubai.features.history.queries import StoredGame
from chieubai.features.practice.bodies import Retry, RetryPosition
from chieubai.features.practice.opponents import check_expert, check_length, play_on
from chieubai.protocol.commands import BotLevel
from chieubai.protocol.messages import Participant
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record, RecordError
from chieubai.records.replaying import as_seen_by, continue_with, fill_hidden, replay
from chieubai.records.steps import steps_of

_IN_PLACE_OF_A_PERSON: Final[BotLevel] = "expert"


def known_to(stored: StoredGame, viewer: int | None) -> Record:
    """All that a retry is made from, so nothing in one can depend on a card that is left out.

    Among people, the bots' cards and the undealt ones are left out too: each would rule out
    something that a person might have held.
    """
    check_length(stored.record)
    if stored.is_alone_with_bots(viewer):
        return stored.record
    return as_seen_by(stored.record, viewer)


def set_up(known: Record, position: RetryPosition) -> tuple[Record, AnyGame]:
    """The retry's deal, and its game after the position's moves."""
    if position.seat >= len(known.hands):
        raise RefusedError("bad_request", f"the game had {len(known.hands)} seats, counted from 0")
    if position.step >= len(known.moves):
        raise RefusedError("bad_request", f"the game was over at step {len(known.moves)}")
    deal = fill_hidden(known, Random(position.seed))
    try:
        game = replay(replace(deal, moves=known.moves[: position.step]))
        continue_with(game, position.moves)
    except RecordError as error:
        raise RefusedError("illegal_move", error.message) from None
    return deal, game


async def play_retry(
    context: Context,
    known: Record,
    really: tuple[Participant, ...],
    position: RetryPosition,
    is_for_points: bool,
) -> Retry:
    """`really` are those who played the real game."""
    deal, game = await context.thread.run(lambda: set_up(known, position))

    async def choose(game: AnyGame, seat: int) -> Move:
        level = really[seat].bot or _IN_PLACE_OF_A_PERSON
        view, seed = game.view(seat), _seed(position, game)
        return await context.bot_pool.move(game.name, level, view, seed, current_caller())

    def describe() -> Retry:
        real = replay(known).result
        assert real is not None
        return Retry(
            players=tuple(_in_retry(each, seat, position) for seat, each in enumerate(really)),
            steps=steps_of(deal.with_moves(game.moves), position.seat)[position.step :],
            has_fresh_cards=any(HIDDEN in hand for hand in known.hands),
            real_net=real.net[position.seat],
            is_for_points=is_for_points,
        )

    await play_on(game, position.seat, choose)
    return await context.thread.run(describe)


async def hint_in_retry(context: Context, known: Record, position: RetryPosition) -> Hint:
    check_expert(known.game)
    _, game = await context.thread.run(lambda: set_up(known, position))
    if position.seat not in game.to_act:
        raise RefusedError("too_late", "it is not that seat's turn")
    view, seed = game.view(position.seat), _seed(position, game)
    try:
        return await context.bot_pool.hint(game.name, view, seed, current_caller())
    except NotReadyError:
        raise RefusedError("coach_not_ready", "ask again in a moment") from None
    except QuestionError:
        raise RefusedError("unavailable", "the coach has no hint here") from None


def _seed(position: RetryPosition, game: AnyGame) -> int:
    """Not the position's own, whose first draws were spent on the cards."""
    return zlib.crc32(f"{position.seed} {len(game.moves)}".encode())


def _in_retry(real: Participant, seat: int, position: RetryPosition) -> Participant:
    """A bot keeps the name of the seat that it takes, so that the game can be recognised."""
    level = None if seat == position.seat else real.bot or _IN_PLACE_OF_A_PERSON
    return Participant(seat, real.name, None, level, False, None if level else real.avatar)
