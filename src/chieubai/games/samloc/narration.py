"""Sâm lốc events and payments in English."""

from collections.abc import Sequence
from typing import Final

from chieubai.cards import show_cards
from chieubai.contract.payments import Payment
from chieubai.games.samloc.settlement import Ending
from chieubai.games.samloc.view import SamLocEvent

_EVENTS: Final = {
    "answer": "{who} answers in secret",
    "outranked": "{who} declares too, but comes later in the order",
    "declare": "{who} declares sâm",
    "decline": "{who} declines",
    "lead": "{who} leads {cards}",
    "beat": "{who} plays {cards}",
    "pass": "{who} passes",
    "chop": "Chặt: {who} takes {chips:,} from {other}",
    "chop_return": "{who} gives {chips:,} back to {other}",
    "one_left": "Báo 1: {who} has one card left",
    "out": "{who} goes out",
    "foul": "{who} goes out on a báo 1 foul by {other}",
    "out_on_twos": "{who} goes out on 2s (thối 2)",
    "sam_won": "{who} goes out unbeaten (thắng sâm)",
    "sam_blocked": "{other} blocks the sâm of {who}",
    "sam_on_twos": "{who} ends the sâm on 2s",
    "ten_straight": "Ăn trắng: {who} holds a ten-card straight",
    "four_twos": "Ăn trắng: {who} holds four 2s",
    "one_colour": "Ăn trắng: {who} holds ten cards of one colour",
    "three_triples": "Ăn trắng: {who} holds three triples",
    "five_pairs": "Ăn trắng: {who} holds five pairs",
}

_REASONS: Final = {
    "cards_left": "{count} card{s} left",
    "frozen": "played no card (cóng)",
    "frozen_extra": "played no card (what cóng adds)",
    "foul": "báo 1 foul, for the {count} card{s} left to {other}",
    "twos_left": "still holds a 2 (thối 2 ×{count})",
    "quads_left": "still holds four of a kind (thối tứ quý ×{count})",
    "chop": "beaten by four of a kind (chặt)",
    "chop_doubled": "chặt number {count} of the round, at twice the one before (chặt chồng)",
    "chop_stacked": "chặt number {count} of the round, at {count} times the price (chặt chồng)",
    "chop_returned": "gives back what their own chặt won",
    "out_on_twos": "went out on 2s, for {count} card{s} played",
    "out_on_twos_fixed": "went out on 2s (thối 2)",
    "sam_won": "the sâm held (thắng sâm)",
    "sam_blocked": "the sâm was blocked (đền sâm)",
    "sam_on_twos": "the sâm ended on 2s",
    "instant_win": "a winning deal (ăn trắng)",
    "fee": "the {count}% fee",
}


def tell(event: SamLocEvent, ending: Ending | None, names: Sequence[str]) -> str:
    key: str = event.kind
    other = event.victim
    if event.kind == "end" and ending:
        key = ending.instant_win or (ending.kind if ending.offender is None else "foul")
        other = ending.offender if ending.blocker is None else ending.blocker
    return _EVENTS[key].format(
        who=names[event.seat],
        other="" if other is None else names[other],
        cards=show_cards(event.cards),
        chips=event.chips,
    )


def tell_reason(payment: Payment, names: Sequence[str]) -> str:
    reason = _REASONS[payment.reason]
    if payment.for_seat is not None and payment.reason != "foul":
        reason = f"đền làng, since {{other}} {reason}"
    return reason.format(
        count=payment.count,
        s="" if payment.count == 1 else "s",
        other="" if payment.for_seat is None else names[payment.for_seat],
    )
