"""Xì tố as numbers. Every size of bet is an action of its own."""

from collections.abc import Sequence
from typing import Final

from chieubai.cards import Card
from chieubai.contract.encoding import from_own_seat
from chieubai.contract.moves import Move
from chieubai.errors import SetupError
from chieubai.games.xito.rules import DECKS, HAND_SIZE
from chieubai.games.xito.view import XiToView

MAX_BET_SIZES: Final = 100_000

_ROUNDS: Final = HAND_SIZE - 1
_PLAIN: Final = {"fold": 1, "check": 2, "call": 3}
_SHOW_FIRST: Final = 4
_BEFORE_WAGERS: Final = 5


class XiToEncoding:
    def __init__(self, view: XiToView) -> None:
        """`view` is any from this table: only its rules and the chips in play are read."""
        # A finished game's stacks already hold what was committed.
        before = view.result.net if view.result else [-seat.committed for seat in view.seats]
        richest = max(seat.stack - change for seat, change in zip(view.seats, before, strict=True))
        sizes = min(view.rules.limit, richest)
        if sizes > MAX_BET_SIZES:
            raise SetupError(
                f"each size of bet is an action, and {sizes:,} is more than {MAX_BET_SIZES:,}; "
                "lower the stake or the limit"
            )
        self.action_count = _BEFORE_WAGERS + sizes + 1
        self._places = {card: place for place, card in enumerate(DECKS[view.rules.deck])}

    def moves(self, view: XiToView) -> dict[int, Move]:
        moves = {}
        for move in view.moves:
            if move.chips:
                for chips in range(move.chips, move.max_chips + 1):
                    moves[_BEFORE_WAGERS + chips] = move.sized(chips)
            elif action := self.action(view, move):
                moves[action] = move
        return moves

    def action(self, view: XiToView, move: Move) -> int | None:
        if move.verb == "show":
            shown = [(card,) for card in self.own_cards(view)[:2]]
            return _SHOW_FIRST + shown.index(move.cards) if move.cards in shown else None
        if move.chips > 0 and any(move.verb == legal.verb for legal in view.moves if legal.chips):
            return _BEFORE_WAGERS + move.chips
        return _PLAIN.get(move.verb)

    def features(self, view: XiToView) -> list[float]:
        order, stake = from_own_seat(view.seat, len(view.seats)), view.stake
        features = self._one_hot(view.seats[order[0]].down, 2)
        features += [view.phase == "choose", view.pot / stake, view.to_call / stake]
        wagered = _wagered_by_round(view)
        for number in order:
            seat = view.seats[number]
            features += self._one_hot(seat.up, _ROUNDS)
            amounts = (*wagered[number], seat.stack, seat.bet, seat.committed)
            features += [*(chips / stake for chips in amounts), seat.folded, seat.all_in]
        return features

    def own_cards(self, view: XiToView) -> tuple[Card, ...]:
        assert view.seat is not None
        return view.seats[view.seat].down + view.seats[view.seat].up

    def _one_hot(self, cards: Sequence[Card], slots: int) -> list[float]:
        size = len(self._places)
        features = [0.0] * (slots * size)
        for slot, card in enumerate(cards):
            features[slot * size + self._places[card]] = 1
        return features


def _wagered_by_round(view: XiToView) -> list[list[int]]:
    wagered, up_cards = [[0] * _ROUNDS for _ in view.seats], [0] * len(view.seats)
    for event in view.log:
        if event.kind == "up":
            up_cards[event.seat] += 1
        elif event.kind in ("bet", "raise"):
            wagered[event.seat][up_cards[event.seat] - 1] += event.chips
    return wagered
