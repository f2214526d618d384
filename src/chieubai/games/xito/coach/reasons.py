"""The fact of a position that speaks most plainly for a move.

| Code | Fact |
|---|---|
| `cannot_win` | No cards at all let a call win |
| `cannot_lose` | In the last round, no down card beats the hand |
| `surely_ahead` | With cards to come, no down card is ahead of the hand as it stands |
| `few_threats` | Only `count` down cards are ahead of it, all of the ranks of `cards` |
| `outshown` | The up cards of `seat` are ahead of it by themselves |
| `hidden_strength` | The down card, in `cards`, makes a better kind of hand than is showing |
| `outs` | It is outshown, and `count` next cards would put it above all the up cards |
| `favourite` | Its chance by the betting is over a half |
| `best_showing` | It is no favourite, but its up cards are the best |
| `bluff` | It is no favourite |
| `free` | Staying in costs nothing |
| `cheapest` | There is no check, and this is the smallest bet |
| `good_price`, `bad_price` | Its chance is at least, or is below, the pot odds |
| `more_to_pay` | Its chance covers the pot odds, but `count` rounds are still to come |
| `ends_betting` | Staying in ends its betting, with `count` cards still to come |
| `may_improve` | Its chance is below the pot odds, but `count` cards are still to come |
| `close` | In the last round, some down cards beat the hand and some do not |
| `hide_higher`, `show_higher`, `either` | The down card is the higher, the lower, or a pair |
"""

from typing import Final

from chieubai.bots.coaching import Reason
from chieubai.games.moves import Move
from chieubai.games.xito.bots.baselines import cheapest_stay
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.hands import RANK, hand_kind
from chieubai.games.xito.view import XiToView

_MOST_RANKS_NAMED: Final = 2


def reason_to_show(view: XiToView, move: Move) -> Reason:
    (shown,), (kept,) = move.cards, next(each for each in view.moves if each != move).cards
    if RANK[shown] == RANK[kept]:
        return Reason("either")
    return Reason("hide_higher" if RANK[kept] > RANK[shown] else "show_higher", (kept, shown))


def reason_for(move: Move, showdown: Showdown, chance: float) -> Reason:
    """`chance` is against the hands that the betting suggests."""
    stay, covers = cheapest_stay(showdown.view)[0], chance >= showdown.pot_odds
    if move.verb == "fold":
        return _to_fold(showdown, covers)
    if move.verb == "check":
        return Reason("free")
    if move != stay:
        return _to_push(showdown, chance)
    if move.verb == "bet":
        return Reason("cheapest")
    return _to_call(showdown, covers, chance)


def _to_fold(showdown: Showdown, covers: bool) -> Reason:
    if showdown.view.price and not showdown.can_win_by_calling():
        return Reason("cannot_win")
    if (seat := _outshown_by(showdown)) is not None:
        return Reason("outshown", seat=seat)
    if not covers:
        return Reason("bad_price")
    if not showdown.to_come:
        return Reason("close")
    return Reason(
        "more_to_pay" if showdown.has_more_to_pay else "ends_betting", count=showdown.to_come
    )


def _to_call(showdown: Showdown, covers: bool, chance: float) -> Reason:
    if chance > 0.5 and (strength := _strength(showdown)):
        return strength
    if showdown.to_come and _outshown_by(showdown) is not None:
        best = max(map(showdown.value, showdown.rivals.values()))
        if outs := sum(showdown.value((*showdown.cards, c)) > best for c in showdown.unseen):
            return Reason("outs", count=outs)
    if covers:
        return Reason("good_price")
    return Reason("may_improve", count=showdown.to_come) if showdown.to_come else Reason("close")


def _to_push(showdown: Showdown, chance: float) -> Reason:
    if chance > 0.5:
        return _strength(showdown) or Reason("favourite")
    if hidden := _hidden_strength(showdown):
        return hidden
    best = max(map(showdown.value, showdown.rivals.values()))
    return Reason("best_showing" if showdown.value(showdown.cards[1:]) > best else "bluff")


def _strength(showdown: Showdown) -> Reason | None:
    threats = showdown.threats
    if not threats:
        return Reason("surely_ahead" if showdown.to_come else "cannot_lose")
    one_a_rank = tuple({RANK[card]: card for card in threats}.values())
    if len(one_a_rank) <= _MOST_RANKS_NAMED:
        return Reason("few_threats", one_a_rank, count=len(threats))
    return _hidden_strength(showdown)


def _hidden_strength(showdown: Showdown) -> Reason | None:
    cards, rules = showdown.cards, showdown.view.rules
    is_hidden = hand_kind(cards, rules) != hand_kind(cards[1:], rules)
    is_ahead = is_hidden and _outshown_by(showdown) is None
    return Reason("hidden_strength", cards[:1]) if is_ahead else None


def _outshown_by(showdown: Showdown) -> int | None:
    seat = max(showdown.rivals, key=lambda seat: showdown.value(showdown.rivals[seat]))
    return seat if showdown.value(showdown.rivals[seat]) > showdown.value(showdown.cards) else None
