"""Xì tố events and payments in English."""

from collections.abc import Sequence
from typing import Final

from chieubai.cards import show_cards
from chieubai.contract.payments import Payment
from chieubai.games.xito.hands import hand_kind
from chieubai.games.xito.rules import XiToRules
from chieubai.games.xito.view import XiToEvent

_EVENTS: Final = {
    "choose": "{who} chooses an up card",
    "up": "{who} gets {cards} face up",
    "check": "{who} checks",
    "bet": "{who} bets {chips:,}",
    "call": "{who} calls {chips:,}",
    "raise": "{who} raises by {chips:,}",
    "fold": "{who} folds",
    "refund": "{who} takes back {chips:,} that nobody called",
    "showdown": "{who} shows {cards}",
    "win": "{who} takes a pot of {chips:,}",
}


def tell(event: XiToEvent, rules: XiToRules, names: Sequence[str]) -> str:
    text = _EVENTS[event.kind].format(
        who=names[event.seat], cards=show_cards(event.cards), chips=event.chips
    )
    if event.kind == "showdown":
        return f"{text}: {hand_kind(event.cards, rules).replace('_', ' ')}"
    return f"{text} and is all-in" if event.all_in else text


def tell_reason(payment: Payment) -> str:
    return f"side pot {payment.count}" if payment.count else "the main pot"
