"""Sâm lốc as numbers. Suits never matter in play, so cards are counted by rank."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Final

from chieubai.cards import SUITS, Card
from chieubai.contract.encoding import from_own_seat
from chieubai.contract.moves import Move
from chieubai.games.samloc.rules import HAND_SIZE
from chieubai.games.samloc.sets import RANK, RANK_ORDER, SETS, CardSet, classify
from chieubai.games.samloc.view import SamLocView

_MEANINGS: Final[tuple[str | CardSet | None, ...]] = ("declare", "decline", "pass", *SETS)
_ACTIONS: Final = {meaning: action for action, meaning in enumerate(_MEANINGS, start=1)}
_MOST_CHOPS: Final = len(RANK_ORDER)


class SamLocEncoding:
    action_count = 1 + len(_ACTIONS)

    def __init__(self, view: SamLocView) -> None:
        """The actions are the same at every table."""

    def moves(self, view: SamLocView) -> dict[int, Move]:
        return {_ACTIONS[_meaning(move)]: move for move in view.moves}

    def action(self, view: SamLocView, move: Move) -> int | None:
        return _ACTIONS.get(_meaning(move)) if set(move.cards) <= set(view.hand) else None

    def features(self, view: SamLocView) -> list[float]:
        last = view.last_played
        to_beat = last.cards if last and not view.is_lead else ()
        features = [*_by_rank(view.hand), *_by_rank(to_beat), view.phase == "window", view.is_lead]
        for seat in from_own_seat(view.seat, len(view.counts)):
            events = [event for event in view.log if event.seat == seat]
            features += [
                *_by_rank(card for event in events for card in event.cards),
                view.counts[seat] / HAND_SIZE,
                view.stacks[seat] / view.stake if view.stacks else 0,
                seat == view.first,
                seat == view.declarer,
                any(event.kind == "decline" for event in events),
                last is not None and seat == last.seat,
                seat in view.passed,
                seat in view.announced,
            ]
            # Only under their house rules, so that the standard observation keeps its size.
            if view.rules.sam_priority == "order":
                kinds = {event.kind for event in events}
                features += ["answer" in kinds, "outranked" in kinds]
        if view.rules.chop_chain != "separate":
            features.append(_chops_this_round(view) / _MOST_CHOPS)
        return features

    def own_cards(self, view: SamLocView) -> tuple[Card, ...]:
        return view.hand


def _chops_this_round(view: SamLocView) -> int:
    since_lead = takewhile(lambda event: event.kind != "lead", reversed(view.log))
    return 0 if view.is_lead else sum(event.kind == "chop" for event in since_lead)


def _meaning(move: Move) -> str | CardSet | None:
    return classify(move.cards) if move.verb == "play" else move.verb


def _by_rank(cards: Iterable[Card]) -> list[float]:
    shares = [0.0] * len(RANK_ORDER)
    for card in cards:
        shares[RANK[card]] += 1 / len(SUITS)
    return shares
