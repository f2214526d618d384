"""Who pays whom, how much and why."""

from collections.abc import Sequence

from msgspec import Struct


class Payment(Struct, frozen=True, gc=False):
    """Chips that go from one seat to another, or to the house when `payee` is None.

    `owed` is more than `chips` when the payer ran short. `count` is how many things the
    reason counts (cards, 2s), and `for_seat` is whose debt it was, if not the payer's own.
    """

    payer: int
    payee: int | None
    chips: int
    reason: str
    owed: int
    count: int
    for_seat: int | None


class Result(Struct, frozen=True):
    """How a game came out. `net` is each seat's change, so `sum(net) + fee == 0`."""

    winner: int | None
    net: tuple[int, ...]
    fee: int
    payments: tuple[Payment, ...]


class Purse:
    """Makes payments in order, so that nobody pays more than they have at that moment."""

    __slots__ = ("_stacks", "net", "payments")

    def __init__(self, players: int, stacks: Sequence[int] | None) -> None:
        self._stacks = stacks
        self.net = [0] * players
        self.payments: list[Payment] = []

    def pay(
        self,
        payer: int,
        payee: int | None,
        owed: int,
        reason: str,
        count: int = 0,
        for_seat: int | None = None,
    ) -> int:
        """Move what the payer can afford of `owed`, and return that amount."""
        if not owed:
            return 0
        chips = owed if self._stacks is None else min(owed, self._stacks[payer] + self.net[payer])
        self.net[payer] -= chips
        if payee is not None:
            self.net[payee] += chips
        self.payments.append(Payment(payer, payee, chips, reason, owed, count, for_seat))
        return chips

    def stacks(self) -> tuple[int, ...] | None:
        if self._stacks is None:
            return None
        return tuple(map(int.__add__, self._stacks, self.net))

    def result(self, winner: int | None) -> Result:
        return Result(winner, tuple(self.net), -sum(self.net), tuple(self.payments))
