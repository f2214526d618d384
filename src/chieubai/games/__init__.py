"""The games, by the name that records and tables use."""

from typing import Any, Final, TypeAlias

from chieubai.errors import SetupError, quote
from chieubai.games.base import Game
from chieubai.games.samloc.game import SamLoc
from chieubai.games.xito.game import XiTo

AnyGame: TypeAlias = Game[Any, Any]

GAMES: Final[dict[str, type[AnyGame]]] = {SamLoc.name: SamLoc, XiTo.name: XiTo}


def find_game(name: str) -> type[AnyGame]:
    if name not in GAMES:
        raise SetupError(f"unknown game {quote(name)}; the games are {', '.join(GAMES)}")
    return GAMES[name]
