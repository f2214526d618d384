"""The main pot and the side pots."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from chieubai.contract.payments import Purse
from chieubai.games.xito.hands import HandValue


class Pot(Struct, frozen=True, gc=False):
    """`seats` can win it. It takes what each seat has put in above `floor`, up to `ceiling`."""

    chips: int
    seats: tuple[int, ...]
    floor: int
    ceiling: int

    def share_of(self, committed: int) -> int:
        return max(min(committed, self.ceiling) - self.floor, 0)


def split_pots(committed: Sequence[int], still_in: Sequence[int]) -> list[Pot]:
    """Main pot first, once those still in have matched each other or are all-in."""
    pots, floor = [], 0
    for ceiling in sorted({committed[seat] for seat in still_in}):
        chips = sum([min(chips, ceiling) - floor for chips in committed if chips > floor])
        seats = tuple([seat for seat in still_in if committed[seat] >= ceiling])
        pots.append(Pot(chips, seats, floor, ceiling))
        floor = ceiling
    return pots


def pay_out(
    purse: Purse, pots: Sequence[Pot], committed: Sequence[int], values: Mapping[int, HandValue]
) -> list[int]:
    """Have each seat pay its share of each pot to that pot's winner, and return the winners."""
    winners = [max(pot.seats, key=values.__getitem__) for pot in pots]
    for number, (pot, winner) in enumerate(zip(pots, winners, strict=True)):
        reason = "side_pot" if number else "main_pot"
        for payer, chips in enumerate(committed):
            if payer != winner:
                purse.pay(payer, winner, pot.share_of(chips), reason, number)
    return winners
