"""What tells the better of two moves from the other. The client has a sentence for each code.

A reason's `chance` is that of winning a showdown, against the hands that the betting suggests. Its
`fact` says what in the cards makes that so, with the reason's `cards`, `seat` and `count`.
"""

from collections.abc import Iterator
from typing import Any, Final, Literal, TypeAlias

from msgspec.structs import replace

from chieubai.cards import Card
from chieubai.contract.coaching import SMALLEST_LOSS, TIE, Reason
from chieubai.contract.moves import Move
from chieubai.games.xito.bots.baselines import cheapest_stay
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.hands import RANK, hand_kind
from chieubai.games.xito.view import XiToView

Code: TypeAlias = Literal[
    # Between a fold and staying in. `chips` are paid for a share of `pot`.
    "free",
    "cannot_win",  # No cards at all let a call win.
    "good_price",  # The call ends the betting, and the chance is above what it needs.
    "bad_price",
    "good_to_the_end",  # The same, if everybody pays this price in each round that is left.
    "bad_to_the_end",
    "one_more_card",  # Staying in buys a card, and the seat can still fold after it.
    "more_to_pay",  # Staying in does not end the betting.
    # For the move that puts in less.
    "hopeless_bluff",  # No cards at all win a showdown, and the other puts in `chips` more.
    "too_weak",  # The chance is below an even share among those still in.
    "scares_off",  # It is not.
    # For the bet or raise that puts in more.
    "for_value",  # The chance is above an even share.
    "pressure",  # It is not.
    # For an up card. `cards` are the one kept down and the one shown.
    "hide_higher",
    "show_higher",
    "either",
    # When no fact tells them apart.
    "close",
    "on_average",  # Only the values tell.
]
Fact: TypeAlias = Literal[
    "cannot_lose",  # In the last round, no down card beats the hand.
    "surely_ahead",  # With cards to come, no down card is ahead of the hand as it stands.
    "few_threats",  # Only `count` down cards are ahead of it, all of the ranks of `cards`.
    "hidden_strength",  # The down card, in `cards`, makes a better kind of hand than is showing.
    "best_showing",  # Its up cards are the best.
    "outshown",  # The up cards of `seat` are ahead of it by themselves.
    "outs",  # It is outshown, and `count` next cards would put it above all the up cards.
    "many_threats",  # Of the unseen cards, `count` are ahead of it as down cards: over half.
]
_MOST_RANKS_NAMED: Final = 2
_CLOSE_SHARE: Final = 0.03
"""Of the pot. The values are no finer than this."""


def explain(view: XiToView, best: Move, other: Move, gap: float, chance: float | None) -> Reason:
    if view.phase == "choose":
        return _to_show(best, other)
    return next(_Choice(view, best, other, gap).reasons(chance))


def _to_show(best: Move, other: Move) -> Reason:
    (shown,), (kept,) = best.cards, other.cards
    if RANK[shown] == RANK[kept]:
        return Reason("either", against=other)
    code = "hide_higher" if RANK[kept] > RANK[shown] else "show_higher"
    return Reason(code, (kept, shown), against=other)


class _Choice:
    """Its generators give every reason that is true, the most telling first."""

    def __init__(self, view: XiToView, best: Move, other: Move, gap: float) -> None:
        self.view, self.best, self.other, self.gap = view, best, other, gap
        self.showdown, self.stay = Showdown(view), cheapest_stay(view)[0]
        self.even_share = 1 / (len(self.showdown.rivals) + 1)

    def because(self, code: Code, fact: Reason | None = None, **figures: Any) -> Reason:
        said = replace(fact, code=code, fact=fact.code) if fact else Reason(code)
        return replace(said, against=self.other, **figures)

    def cost(self, move: Move) -> int:
        return 0 if move.verb == "fold" else self.view.to_call + move.chips

    def reasons(self, chance: float | None) -> Iterator[Reason]:
        best, other, view = self.best, self.other, self.view
        extra = self.cost(other) - self.cost(best)
        is_hopeless = extra > 0 and view.price and not self.showdown.can_win_by_calling()
        if is_hopeless and other.verb == "call":
            yield self.because("cannot_win", chance=0, chips=extra)
        if best.verb == "check" and other.verb == "fold":
            yield self.because("free")
        if self.gap < TIE:
            yield self.because("close")
        if is_hopeless and not self.showdown.has_side_pot:
            yield self.because("hopeless_bluff", chance=0, chips=extra)
        if chance is not None:
            if (best.verb, other) == ("fold", self.stay):
                yield from self.for_folding(chance)
            elif (best, other.verb) == (self.stay, "fold"):
                yield from self.for_staying(chance)
            elif extra > 0:
                yield self.for_holding_back(chance)
            elif best.chips:
                yield self.for_pushing(chance)
        is_close = self.gap < max(SMALLEST_LOSS, _CLOSE_SHARE * view.pot / view.stake)
        yield self.because("close" if is_close else "on_average")

    def for_folding(self, chance: float) -> Iterator[Reason]:
        showdown, weakness = self.showdown, _weakness(self.showdown)
        chips, pot = showdown.to_the_end
        if not showdown.has_side_pot and _percent(chance) < _percent(chips / pot):
            code: Code = "bad_price" if showdown.call_ends_betting else "bad_to_the_end"
            yield self.because(code, weakness, chance=chance, chips=chips, pot=pot)
        if showdown.has_more_to_pay:
            yield self.because("more_to_pay", weakness)

    def for_staying(self, chance: float) -> Iterator[Reason]:
        showdown = self.showdown
        fact = _strength(showdown) if chance > self.even_share else _outs(showdown)
        chips, pot = showdown.to_the_end
        if _percent(chance) > _percent(chips / pot):
            code: Code = "good_price" if showdown.call_ends_betting else "good_to_the_end"
            yield self.because(code, fact, chance=chance, chips=chips, pot=pot)
        if showdown.to_come and showdown.has_more_to_pay:
            yield self.because("one_more_card", fact, chips=self.cost(self.best), pot=self.view.pot)
        if self.best.chips:
            yield self.for_pushing(chance)

    def for_holding_back(self, chance: float) -> Reason:
        if chance < self.even_share:
            return self.because("too_weak", _weakness(self.showdown), chance=chance)
        return self.because("scares_off")

    def for_pushing(self, chance: float) -> Reason:
        showdown = self.showdown
        if chance > self.even_share:
            return self.because("for_value", _strength(showdown), chance=chance)
        is_best = showdown.value(showdown.cards[1:]) > showdown.best_showing
        return self.because("pressure", _fact("best_showing") if is_best else None, chance=chance)


def _percent(share: float) -> int:
    """As it is shown, since two equal figures would explain nothing."""
    return int(share * 100 + 0.5)


def _fact(code: Fact, cards: tuple[Card, ...] = (), **facts: Any) -> Reason:
    return Reason(code, cards, **facts)


def _strength(showdown: Showdown) -> Reason | None:
    threats, cards, rules = showdown.threats, showdown.cards, showdown.view.rules
    if not threats:
        return _fact("surely_ahead" if showdown.to_come else "cannot_lose")
    one_a_rank = tuple({RANK[card]: card for card in threats}.values())
    if len(one_a_rank) <= _MOST_RANKS_NAMED:
        return _fact("few_threats", one_a_rank, count=len(threats))
    is_hidden = hand_kind(cards, rules) != hand_kind(cards[1:], rules)
    is_ahead = showdown.value(cards) > showdown.best_showing
    return _fact("hidden_strength", cards[:1]) if is_hidden and is_ahead else None


def _weakness(showdown: Showdown) -> Reason | None:
    if showdown.best_showing > showdown.value(showdown.cards):
        seat = max(showdown.rivals, key=lambda seat: showdown.value(showdown.rivals[seat]))
        return _fact("outshown", seat=seat)
    count = len(showdown.threats)
    return _fact("many_threats", count=count) if 2 * count > len(showdown.unseen) else None


def _outs(showdown: Showdown) -> Reason | None:
    best, cards = showdown.best_showing, showdown.cards
    if not showdown.to_come or showdown.value(cards) > best:
        return None
    outs = sum(showdown.value((*cards, card)) > best for card in showdown.unseen)
    return _fact("outs", count=outs) if outs else None
