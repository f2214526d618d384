"""The games, by the name that records and tables use. A game is its folder and one line here."""

from typing import Final

from chieubai.contract.descriptor import Descriptor
from chieubai.contract.game import AnyGame
from chieubai.errors import SetupError, quote
from chieubai.games import samloc, xito

GAMES: Final[dict[str, Descriptor]] = {
    "samloc": samloc.DESCRIPTOR,
    "xito": xito.DESCRIPTOR,
}


def find_game(name: str) -> type[AnyGame]:
    if name not in GAMES:
        raise SetupError(f"unknown game {quote(name)}; the games are {', '.join(GAMES)}")
    return GAMES[name].game
