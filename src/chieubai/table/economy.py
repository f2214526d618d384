"""How many chips people get, and the stakes that they may play for."""

from typing import Final

STARTING_CHIPS: Final = 10_000
BROKE_BELOW: Final = 1_000
"""A player with fewer chips than this, tables included, may top up to `STARTING_CHIPS`."""

OFFERED_STAKES: Final = (1, 5, 10, 20, 50, 100)
USUAL_STAKE: Final = 10
MAX_STAKE: Final = 100_000
