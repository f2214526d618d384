"""The little that a table knows of its players' wallets."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager


class Wallets:
    """A table learns a balance only when the store has found it short, and only for one action."""

    __slots__ = ("_balances", "too_short")

    def __init__(self) -> None:
        self._balances: Mapping[int, int] = {}
        self.too_short: frozenset[int] = frozenset()
        """Those whose automatic rebuy has failed since the last deal."""

    @contextmanager
    def knowing(self, balances: Mapping[int, int]) -> Iterator[None]:
        self._balances = balances
        try:
            yield
        finally:
            self._balances = {}

    def balance(self, player: int, assumed: int) -> int:
        return self._balances.get(player, assumed)

    def note_short(self, player: int) -> None:
        self.too_short |= {player}

    def try_again(self) -> None:
        self.too_short = frozenset()
