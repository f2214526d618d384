"""How many chips people get, and how many a table takes."""

from typing import Final

from chieubai.games import find_game
from chieubai.room.updates import BuyInRange, Settings

STARTING_CHIPS: Final = 10_000
BROKE_BELOW: Final = 1_000
"""A player with fewer chips than this, tables included, may top up to `STARTING_CHIPS`."""

OFFERED_STAKES: Final = (1, 5, 10, 20, 50, 100)
USUAL_STAKE: Final = 10
MAX_STAKE: Final = 100_000


def buy_in_range(settings: Settings) -> BuyInRange:
    stake = settings.stake
    needed = find_game(settings.game).chips_needed(settings.seats, stake, settings.rules)
    least = max(needed, 20 * stake)
    return BuyInRange(least, usual=max(2 * least, 200 * stake), most=max(5 * least, 500 * stake))
