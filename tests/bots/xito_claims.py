"""What each of the Xì tố coach's sentences claims, worked out from the seat's view alone.

The chips come from playing the game on, and the cards from brute force.
"""

from itertools import combinations, product

from chieubai.games.xito.hands import RANK, hand_kind, hand_value
from chieubai.games.xito.rules import DECKS
from tests.bots.claims import Claims


def percent(share):
    return int(share * 100 + 0.5)


class XiToClaims(Claims):
    def __init__(self, view, move, other, gap, reason):
        super().__init__(view, move, other, gap, reason)
        self.own = own = view.seats[view.seat]
        self.rivals = {n: s for n, s in enumerate(view.seats) if n != view.seat and not s.folded}
        self.cards, self.to_come = (*own.down, *own.up), 4 - len(own.up)
        seen = {card for seat in view.seats for card in seat.up} | set(own.down)
        self.unseen = [card for card in DECKS[view.rules.deck] if card not in seen]
        self.extra = self.cost(other) - self.cost(move)
        self.stays = (move.verb, move.chips) == (view.moves[1].verb, view.moves[1].chips)
        self.other_stays = (other.verb, other.chips) == (view.moves[1].verb, view.moves[1].chips)

    @classmethod
    def check(cls, view, move, gap, reason):
        if reason.fact:
            assert getattr(cls(view, move, reason.against, gap, reason), reason.fact)(), reason
        return super().check(view, move, gap, reason)

    def value(self, *cards):
        return hand_value(cards, self.view.rules)

    def cost(self, move):
        return (move.verb != "fold") * (self.view.to_call + move.chips)

    def threats(self):
        mine, pairs = self.value(*self.cards), product(self.unseen, self.rivals.values())
        return {card for card, seat in pairs if self.value(card, *seat.up) > mine}

    def best_up(self):
        return max(self.value(*seat.up) for seat in self.rivals.values())

    def loses_any_showdown(self):
        draws = combinations(self.unseen, self.to_come)
        best = max(self.value(*self.cards, *drawn) for drawn in draws)
        return any(
            all(self.value(*s.up, *d) > best for d in combinations(self.unseen, self.to_come + 1))
            for s in self.rivals.values()
        )

    def paying(self, rounds):
        """What each seat has put in, after all match this round's price and then `rounds` more."""
        seats, price = self.view.seats, self.view.price or self.view.moves[1].chips
        paid = [seat.committed for seat in seats]
        for number in (self.view.seat, *self.rivals):
            seat = seats[number]
            paid[number] += min(price - seat.bet + rounds * price, seat.stack)
        return paid

    def has_price(self, rounds):
        """What nobody matches goes back, and nobody wins more from a seat than they paid."""
        paid = self.paying(rounds)
        matched = min(paid[self.view.seat], max(paid[number] for number in self.rivals))
        price = matched - self.own.committed, sum(min(each, matched) for each in paid)
        return (self.reason.chips, self.reason.pot) == price

    def margin(self):
        return percent(self.reason.chance) - percent(self.reason.chips / self.reason.pot)

    def could_pay_more(self):
        paid, seats = self.paying(0), self.view.seats
        mine = paid[self.view.seat]
        richer = [s for s in self.rivals.values() if s.committed + s.stack > mine]
        may_act = [
            s for s in richer if self.to_come or s.bet < self.view.price or not self.view.price
        ]
        return bool(may_act) and self.own.committed + seats[self.view.seat].stack > mine

    def is_last_call(self):
        return self.view.to_call and not self.could_pay_more() and self.has_price(0)

    def folds_rather_than_stay(self):
        return self.move.verb == "fold" and self.other_stays

    def stays_rather_than_fold(self):
        return self.stays and self.other.verb == "fold"

    def is_above_even_share(self):
        return self.reason.chance * (len(self.rivals) + 1) > 1

    def is_near(self):
        return super().is_near() or abs(self.gap) * self.view.stake < 0.03 * self.view.pot

    # One method for each code, from here on.

    def free(self):
        return (self.move.verb, self.other.verb) == ("check", "fold")

    def cannot_win(self):
        is_priced = self.reason.chips == self.view.to_call > 0
        return self.folds_rather_than_stay() and is_priced and self.loses_any_showdown()

    def good_price(self):
        return self.stays_rather_than_fold() and self.is_last_call() and self.margin() > 0

    def bad_price(self):
        return self.folds_rather_than_stay() and self.is_last_call() and self.margin() < 0

    def good_to_the_end(self):
        return self.stays_rather_than_fold() and self.has_price(self.to_come) and self.margin() > 0

    def bad_to_the_end(self):
        return self.folds_rather_than_stay() and self.has_price(self.to_come) and self.margin() < 0

    def one_more_card(self):
        is_priced = (self.reason.chips, self.reason.pot) == (self.cost(self.move), self.view.pot)
        can_fold_later = self.to_come and self.could_pay_more()
        return self.stays_rather_than_fold() and is_priced and can_fold_later

    def more_to_pay(self):
        return self.folds_rather_than_stay() and self.could_pay_more()

    def hopeless_bluff(self):
        return (
            self.other.chips and self.reason.chips == self.extra > 0 and self.loses_any_showdown()
        )

    def too_weak(self):
        return self.other.chips and self.extra > 0 and not self.is_above_even_share()

    def scares_off(self):
        return self.other.chips and self.extra > 0

    def for_value(self):
        return self.move.chips and self.extra < 0 and self.is_above_even_share()

    def pressure(self):
        can_fold = any(seat.stack for seat in self.rivals.values())
        return self.move.chips and self.extra < 0 and can_fold and not self.is_above_even_share()

    def hide_higher(self):
        (kept,), (shown,) = self.other.cards, self.move.cards
        return self.reason.cards == (kept, shown) and RANK[kept] > RANK[shown]

    def show_higher(self):
        (kept,), (shown,) = self.other.cards, self.move.cards
        return self.reason.cards == (kept, shown) and RANK[kept] < RANK[shown]

    def either(self):
        return RANK[self.move.cards[0]] == RANK[self.other.cards[0]]

    def close(self):
        return self.is_near()

    # And one for each fact.

    def cannot_lose(self):
        return not self.threats() and not self.to_come

    def surely_ahead(self):
        return not self.threats() and self.to_come

    def few_threats(self):
        named = sorted(RANK[card] for card in self.reason.cards)
        threats = self.threats()
        return len(threats) == self.reason.count and sorted({RANK[c] for c in threats}) == named

    def hidden_strength(self):
        is_stronger = self.own.hand != hand_kind(self.own.up, self.view.rules)
        return self.reason.cards == self.own.down and is_stronger

    def best_showing(self):
        return self.value(*self.own.up) > self.best_up()

    def outshown(self):
        return self.value(*self.rivals[self.reason.seat].up) > self.value(*self.cards)

    def outs(self):
        outs = sum(self.value(card, *self.cards) > self.best_up() for card in self.unseen)
        is_behind = self.best_up() > self.value(*self.cards)
        return self.to_come and is_behind and self.reason.count == outs > 0

    def many_threats(self):
        return self.reason.count == len(self.threats()) > len(self.unseen) / 2
