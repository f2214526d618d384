"""The built-in bots, by game and name."""

from pkgutil import resolve_name
from typing import Final

from chieubai.bots.base import Bot
from chieubai.errors import SetupError, quote
from chieubai.games import find_game

__all__ = ["Bot", "make_bot"]

# Named by import path, because some of them load Numba, which a server process never should.
_BOTS: Final = {
    "samloc": {
        "easy": "samloc.easy:EasySamLocBot",
        "normal": "samloc.normal:NormalSamLocBot",
        "expert": "samloc.expert:ExpertSamLocBot",
        "random": "random_bot:RandomBot",
        "greedy": "samloc.greedy:GreedyBot",
    },
    "xito": {
        "easy": "xito.easy:EasyXiToBot",
        "normal": "xito.normal:NormalXiToBot",
        "expert": "xito.expert:ExpertXiToBot",
        "random": "random_bot:RandomBot",
        "caller": "xito.plain:CallerBot",
        "odds": "xito.odds:OddsBot",
        "raiser": "xito.plain:RaiserBot",
    },
}


def make_bot(game_name: str, name: str) -> Bot:
    """Raises `SetupError` for an unknown game or bot."""
    bots = _BOTS[find_game(game_name).name]
    if name not in bots:
        raise SetupError(f"unknown bot {quote(name)}; the bots are {', '.join(bots)}")
    bot: Bot = resolve_name(f"{__name__}.{bots[name]}")()
    return bot
