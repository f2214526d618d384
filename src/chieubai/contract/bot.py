"""What a bot offers."""

from random import Random
from typing import Any, Protocol

from chieubai.contract.moves import Move


class Bot(Protocol):
    def choose(self, view: Any, rng: Random) -> Move:
        """A legal move for a seat that is to act, from its view alone. `rng` is the only luck."""
