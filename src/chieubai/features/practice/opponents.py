"""The room's bots in a game that is at no table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, TypeAlias

from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.contract.game import MAX_MOVES, AnyGame
from chieubai.contract.moves import Move
from chieubai.errors import IllegalMoveError
from chieubai.games import GAMES
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record

THINKING_SECONDS: Final = 3.0
"""After this long a call answers with the moves so far, and the client asks for the rest."""

Chooser: TypeAlias = Callable[[AnyGame, int], Awaitable[Move]]
"""Gives a seat's move. It may pass on that seat's view, and nothing else of the game."""

logger = logging.getLogger(__name__)


def check_expert(game: str) -> None:
    """For what takes both an expert and a coach, or either."""
    if game not in GAMES or "expert" not in GAMES[game].bots or not GAMES[game].coach:
        raise RefusedError("not_found", "there is no such game with an expert and a coach")


def check_length(record: Record) -> None:
    """Refuse to coach a game that was played before games had a limit, and went beyond it."""
    if len(record.moves) > MAX_MOVES:
        raise RefusedError(
            "game_too_long", f"a game of over {MAX_MOVES} moves cannot be played again or reviewed"
        )


async def play_on(game: AnyGame, seat: int | None, choose: Chooser) -> None:
    """Make the others' moves until `seat` is to act, or they need more time.

    Where all seats are asked at once, `seat` answers first. So the moves that it is sent never
    hold an answer that the rules still keep from it.
    """
    with suppress(TimeoutError, NotReadyError):
        async with asyncio.timeout(THINKING_SECONDS):
            while game.to_act and seat not in game.to_act:
                await _move(game, game.to_act[0], choose)


async def _move(game: AnyGame, seat: int, choose: Chooser) -> None:
    try:
        game.apply(seat, await choose(game, seat))
    except QuestionError:
        raise RefusedError("unavailable", "the expert could not answer that move") from None
    except IllegalMoveError:
        logger.error("a bot gave no legal move in a practice game of %s", game.name)
        game.apply(seat, game.timeout_move(seat))
