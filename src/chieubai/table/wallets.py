"""The little that a table knows of its players' wallets."""


class Wallets:
    """A table learns a balance only when the store has found it short, and only for one job."""

    def __init__(self) -> None:
        self.known: dict[int, int] = {}
        self.too_short: frozenset[int] = frozenset()
        """Those whose automatic rebuy has failed since the last deal."""

    def learn(self, player: int, chips: int) -> None:
        self.known[player] = chips

    def forget(self) -> None:
        self.known.clear()

    def note_short(self, player: int) -> None:
        self.too_short |= {player}

    def try_again(self) -> None:
        self.too_short = frozenset()
