"""The built-in bots, by game and level."""

from collections.abc import Callable
from typing import Final

from chieubai.bots.base import Bot
from chieubai.bots.samloc.normal import NormalSamLocBot
from chieubai.bots.xito.normal import NormalXiToBot
from chieubai.errors import SetupError, quote
from chieubai.games import find_game

__all__ = ["Bot", "make_bot"]

_LEVELS: Final[dict[str, dict[str, Callable[[], Bot]]]] = {
    "samloc": {"normal": NormalSamLocBot},
    "xito": {"normal": NormalXiToBot},
}


def make_bot(game_name: str, level: str) -> Bot:
    """Raises `SetupError` for an unknown game or level."""
    levels = _LEVELS[find_game(game_name).name]
    if level not in levels:
        raise SetupError(f"unknown bot {quote(level)}; the bots are {', '.join(levels)}")
    return levels[level]()
