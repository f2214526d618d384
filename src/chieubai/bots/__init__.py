"""What every game's bots and coach share. The bots themselves are in each game's folder."""

from pkgutil import resolve_name
from random import Random
from typing import Any, Protocol

from chieubai.contract.moves import Move
from chieubai.errors import SetupError, quote
from chieubai.games import GAMES, find_game


class Bot(Protocol):
    def choose(self, view: Any, rng: Random) -> Move:
        """A legal move for a seat that is to act, from its view alone. `rng` is the only luck."""


def make_bot(game: str, name: str) -> Bot:
    """Raises `SetupError` for an unknown game or bot."""
    bots = GAMES[find_game(game).name].bots
    if name not in bots:
        raise SetupError(f"unknown bot {quote(name)}; the bots are {', '.join(bots)}")
    bot: Bot = resolve_name(bots[name])()
    return bot
