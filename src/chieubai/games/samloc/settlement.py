"""What a Sâm lốc ending costs each seat. It needs counts, never cards."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chieubai.contract.payments import Purse, Result
from chieubai.games.samloc.instant_win import InstantWin
from chieubai.games.samloc.rules import HAND_SIZE, SamLocRules

EndingKind: TypeAlias = Literal[
    "out", "out_on_twos", "sam_won", "sam_blocked", "sam_on_twos", "instant_win"
]


class Leftover(Struct, frozen=True, gc=False):
    """What a seat still holds. `quads` leaves out four 2s."""

    cards: int
    twos: int = 0
    quads: int = 0


class Ending(Struct, frozen=True):
    """How a game ended.

    `seat` went out, declared, or holds the instant win. `blocker` beat the declarer, and
    `offender` made a báo 1 foul.
    """

    kind: EndingKind
    seat: int
    leftovers: tuple[Leftover, ...] = ()
    blocker: int | None = None
    offender: int | None = None
    instant_win: InstantWin | None = None


class Chopped(Struct, frozen=True, gc=False):
    """A chặt that has been paid for.

    `place` counts along its chain from 1, and is 0 where each stands by itself. The victim paid
    `chips`, after giving `returned` back to the victim before.
    """

    victim: int
    place: int
    chips: int
    returned: int


def pay_chop(
    purse: Purse,
    victim: int,
    chopper: int,
    stake: int,
    rules: SamLocRules,
    before: Chopped | None = None,
) -> Chopped:
    """`before` is the chặt that this one beats, if it beats one."""
    price, is_chained = rules.chop * stake, rules.chop_chain != "separate"
    if before is None or not is_chained:
        return Chopped(victim, int(is_chained), purse.pay(victim, chopper, price, "chop"), 0)
    place = before.place + 1
    if rules.chop_chain == "double":
        chips = purse.pay(victim, chopper, price * 2**before.place, "chop_doubled", place)
        return Chopped(victim, place, chips, 0)
    returned = purse.pay(victim, before.victim, before.chips, "chop_returned")
    chips = purse.pay(victim, chopper, price * place, "chop_stacked", place)
    return Chopped(victim, place, chips, returned)


def settle(purse: Purse, ending: Ending, stake: int, rules: SamLocRules) -> Result:
    """Make the ending's payments, after any chặt that the purse already holds."""
    seat, players = ending.seat, len(purse.net)
    others = [(seat + step) % players for step in range(1, players)]
    sam = rules.sam * stake
    match ending.kind:
        case "out":
            _pay_winner(purse, ending, others, stake, rules)
            return purse.result(seat)
        case "out_on_twos" if rules.out_on_twos is not None:
            for other in others:
                purse.pay(seat, other, rules.out_on_twos * stake, "out_on_twos_fixed")
            return purse.result(None)
        case "out_on_twos":
            for other in others:
                played = HAND_SIZE - ending.leftovers[other].cards
                purse.pay(seat, other, played * stake, ending.kind, played)
            return purse.result(None)
        case "sam_won" | "instant_win":
            for other in others:
                purse.pay(other, seat, sam, ending.kind)
            return purse.result(seat)
        case "sam_blocked" if rules.failed_sam_pays == "blocker":
            purse.pay(seat, ending.blocker, sam * len(others), ending.kind, len(others))
            return purse.result(ending.blocker)
        case "sam_blocked" | "sam_on_twos":
            for other in others:
                purse.pay(seat, other, sam, ending.kind, 1)
            return purse.result(ending.blocker)


def _pay_winner(
    purse: Purse, ending: Ending, losers: list[int], stake: int, rules: SamLocRules
) -> None:
    winner, offender = ending.seat, ending.offender
    before = purse.net[winner]
    for loser in losers:
        left = ending.leftovers[loser]
        is_frozen = left.cards == HAND_SIZE
        payer, for_seat = loser, None
        if offender is None or offender == loser:
            stakes, reason = (rules.frozen, "frozen") if is_frozen else (left.cards, "cards_left")
            purse.pay(loser, winner, stakes * stake, reason, left.cards)
        else:
            purse.pay(offender, winner, left.cards * stake, "foul", left.cards, loser)
            if rules.foul_pays == "everything":
                payer, for_seat = offender, loser
            if is_frozen:
                extra = (rules.frozen - HAND_SIZE) * stake
                purse.pay(payer, winner, extra, "frozen_extra", 0, for_seat)
        twos = (left.twos if rules.twos_left_each else min(left.twos, 1)) * rules.twos_left * stake
        purse.pay(payer, winner, twos, "twos_left", left.twos, for_seat)
        quads = left.quads * rules.quads_left * stake
        purse.pay(payer, winner, quads, "quads_left", left.quads, for_seat)
    winnings = purse.net[winner] - before
    purse.pay(winner, None, winnings * rules.fee_percent // 100, "fee", rules.fee_percent)
