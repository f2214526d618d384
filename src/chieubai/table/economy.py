"""How many chips people get, and the stakes that they may play for."""

from functools import lru_cache
from typing import Final

from chieubai.games import find_game
from chieubai.table.state import BuyIn, TableSettings

STARTING_CHIPS: Final = 10_000
BROKE_BELOW: Final = 1_000
"""A player with fewer chips than this, tables included, may top up to `STARTING_CHIPS`."""

OFFERED_STAKES: Final = (1, 5, 10, 20, 50, 100)
USUAL_STAKE: Final = 10
MAX_STAKE: Final = 100_000


def buy_in_range(settings: TableSettings) -> BuyIn:
    """The stacks that a cash table takes. The forms ask for this, and never work it out."""
    return _range(settings.game, settings.seats, settings.stake, tuple(settings.rules.items()))


@lru_cache(maxsize=256)
def _range(game: str, seats: int, stake: int, rules: tuple[tuple[str, object], ...]) -> BuyIn:
    least = max(find_game(game).chips_needed(seats, stake, dict(rules)), 20 * stake)
    return BuyIn(least, usual=max(2 * least, 200 * stake), most=max(5 * least, 500 * stake))
