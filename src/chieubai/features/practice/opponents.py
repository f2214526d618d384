"""The room's bots in a game that is at no table."""

import asyncio
from contextlib import suppress
from typing import Final

from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.contract.game import MAX_MOVES
from chieubai.games import GAMES
from chieubai.practice.game import Chooser, PracticeGame
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record

THINKING_SECONDS: Final = 3.0
"""After this long a call answers with the moves so far, and the client asks for the rest."""


def check_expert(game: str) -> None:
    """Refuse a game that lacks an expert or a coach."""
    if game not in GAMES or "expert" not in GAMES[game].bots or not GAMES[game].coach:
        raise RefusedError("not_found", "there is no such game with an expert and a coach")


def check_length(record: Record) -> None:
    """Refuse to coach a game that was played before games had a limit, and went beyond it."""
    if len(record.moves) > MAX_MOVES:
        raise RefusedError(
            "game_too_long", f"a game of over {MAX_MOVES} moves cannot be played again or reviewed"
        )


async def play_for_a_while(practice: PracticeGame, choose: Chooser) -> None:
    """Have the room's bots move until the person is to act, or they need more time."""
    try:
        with suppress(TimeoutError, NotReadyError):
            async with asyncio.timeout(THINKING_SECONDS):
                await practice.play_on(choose)
    except QuestionError:
        raise RefusedError("unavailable", "the expert could not answer that move") from None
