"""Runs any game's bots and coach, by name. The bots themselves are in each game's folder."""

from pkgutil import resolve_name

from chieubai.contract.bot import Bot
from chieubai.errors import SetupError, quote
from chieubai.games import GAMES, find_game


def make_bot(game: str, name: str) -> Bot:
    """Raises `SetupError` for an unknown game or bot."""
    bots = GAMES[find_game(game).name].bots
    if name not in bots:
        raise SetupError(f"unknown bot {quote(name)}; the bots are {', '.join(bots)}")
    bot: Bot = resolve_name(bots[name])()
    return bot
