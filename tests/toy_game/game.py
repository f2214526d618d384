"""Each seat plays one of its two cards. The highest takes a stake from each of the others."""

from typing import ClassVar

from msgspec import Struct

from chieubai.cards import DECK, Card
from chieubai.contract.game import Game, GameEvent, View
from chieubai.contract.moves import Move
from chieubai.contract.payments import Purse
from chieubai.contract.setup import read_house_rules
from chieubai.errors import IllegalMoveError


class HighCardRules(Struct, frozen=True):
    courts_only: bool = False


class HighCardView(View, frozen=True, tag="highcard"):
    rules: HighCardRules
    hand: tuple[Card, ...]
    log: tuple[GameEvent, ...]


class HighCard(Game[HighCardView, GameEvent]):
    name, title = "highcard", "High card"
    deck, hand_size, max_players = DECK, 2, 5
    verbs: ClassVar = {"play": "card"}
    view_type, rules_type = HighCardView, HighCardRules
    has_first_lead = True

    @classmethod
    def presets(cls, stake):
        return {"standard": {}, "royal": {"courts_only": True}}

    @classmethod
    def read_rules(cls, rules, stake):
        return read_house_rules(rules, HighCardRules)

    @classmethod
    def deck_for(cls, rules):
        is_short = cls.read_rules(rules, 1).courts_only
        return tuple(card for card in DECK if card[0] in "JQK") if is_short else DECK

    @classmethod
    def first_lead(cls, hands, rules, last_winner):
        return len(hands) - 1

    @classmethod
    def chips_needed(cls, players, stake, rules):
        return stake

    def _start(self, stacks, first, rules):
        self.rules, self._purse = self.read_rules(rules, self.stake), Purse(self.players, stacks)
        self.in_window, self.to_act = False, (first,)

    def legal_moves(self, seat):
        cards = self.hands[seat] if seat in self.to_act else ()
        return tuple(Move("play", (card,)) for card in cards)

    def _timeout_move(self, seat):
        return self.legal_moves(seat)[0]

    def _apply(self, seat, move):
        if move not in self.legal_moves(seat):
            raise IllegalMoveError("card_not_held", f"seat {seat} does not hold that card")
        self._log.append(GameEvent("play", seat, move.cards))
        self.to_act = ((seat + 1) % self.players,)
        if len(self._log) == self.players:
            winner = max(self._log, key=lambda event: DECK.index(event.cards[0])).seat
            for loser in set(range(self.players)) - {winner}:
                self._purse.pay(loser, winner, self.stake, "lower_card")
            self.result, self.to_act = self._purse.result(winner), ()

    def common_view(self):
        return HighCardView(None, self.stake, self.to_act, (), self.result, self.rules, (), ())

    def own_fields(self, seat):
        hand = () if seat is None else self.hands[seat]
        return {"seat": seat, "hand": hand, "moves": self.legal_moves(seat)}

    def seen_by(self, seat):
        return {event.cards[0] for event in self._log}.union(self.own_fields(seat)["hand"])

    def tell(self, event, names):
        return f"{names[event.seat]} plays {event.cards[0]}"

    def tell_reason(self, payment, names):
        return "a lower card"
