"""A third game, to show that a game is its folder and a line in the registry."""

from chieubai.contract.descriptor import Descriptor
from chieubai.games import GAMES
from tests.toy_game.game import HighCard

DESCRIPTOR = Descriptor(
    HighCard,
    bots={"easy": "chieubai.bot_kit.random_bot:RandomBot", "normal": f"{__name__}.bots:HighestBot"},
)


def register():
    GAMES["highcard"] = DESCRIPTOR
