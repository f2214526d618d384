"""What each of the Sâm lốc coach's sentences claims, worked out from the seat's view alone.

The claims use brute force and their own random deals, and share only the rules of sets with the
coach.
"""

from collections import Counter
from functools import cache, cached_property, lru_cache

import numpy as np

from chieubai.cards import DECK
from chieubai.games.samloc.sets import RANK, SETS, TWO, beats, classify
from tests.bots.claims import Claims

DEALS = 2000


def ranks(cards):
    return tuple(sorted(RANK[card] for card in cards))


def holds(hand, wanted):
    return not Counter(wanted) - Counter(hand)


def minus(hand, taken):
    return tuple(sorted((Counter(hand) - Counter(taken)).elements()))


@cache
def sets_in(hand, low_straights):
    return [
        each
        for each in SETS
        if all(hand.count(rank) >= each.ranks.count(rank) for rank in each.ranks)
        and (low_straights or not each.is_low_straight)
    ]


@cache
def partitions(hand, low_straights):
    if not hand:
        return [()]
    return [
        (first, *rest)
        for first in sets_in(hand, low_straights)
        if hand[0] in first.ranks
        for rest in partitions(minus(hand, first.ranks), low_straights)
    ]


class Table:
    """The hands that the others may hold, for all that a seat has seen."""

    def __init__(self, unseen, counts, rules):
        self.unseen, self.counts, self.rules = unseen, counts, rules
        self.threats, self.gets_past = cache(self.threats), cache(self.gets_past)

    @cached_property
    def hands(self):
        """By seat, a row of each rank's count for every deal."""
        decks = np.random.default_rng(1).permuted(np.tile(self.unseen, (DEALS, 1)), axis=1)
        cuts = np.split(decks, np.cumsum(self.counts), axis=1)[:-1]
        return [(cards[..., None] == np.arange(TWO + 1)).sum(axis=1) for cards in cuts]

    def threats(self, card_set, seat):
        possible = sets_in(self.unseen, self.rules.low_straights)
        return [
            e for e in possible if e.size <= self.counts[seat] and beats(e, card_set, self.rules)
        ]

    def gets_past(self, card_set, seats):
        """For each deal."""
        is_beaten = np.zeros(DEALS, bool)
        for seat in seats:
            for threat in self.threats(card_set, seat):
                wanted, copies = np.unique(threat.ranks, return_counts=True)
                is_beaten |= (self.hands[seat][:, wanted] >= copies).all(axis=1)
        return ~is_beaten


table_for = lru_cache(maxsize=2)(Table)


class SamLocClaims(Claims):
    def __init__(self, view, move, other, gap, reason):
        super().__init__(view, move, other, gap, reason)
        self.rules, self.hand = view.rules, ranks(view.hand)
        self.ours, self.theirs = classify(move.cards), other and classify(other.cards)
        self.rest = minus(self.hand, ranks(move.cards))
        self.other_rest = other and minus(self.hand, ranks(other.cards))
        self.top = None if view.is_lead else classify(view.last_played.cards)
        self.rivals = tuple(seat for seat in range(len(view.counts)) if seat != view.seat)
        self.in_round = tuple(s for s in self.rivals if view.is_lead or s not in view.passed)
        seen = {*view.hand, *(card for event in view.log for card in event.cards)}
        counts = tuple(count * (seat != view.seat) for seat, count in enumerate(view.counts))
        self.table = table_for(ranks(set(DECK) - seen), counts, view.rules)
        self.is_over_pass = bool(self.ours and other and other.verb == "pass")

    def beats(self, one, other):
        return beats(one, other, self.rules)

    def splits(self, hand):
        return partitions(hand, self.rules.low_straights)

    def fewest(self, hand):
        return min(map(len, self.splits(hand)))

    def loose(self, hand):
        sets = sets_in(hand, self.rules.low_straights)
        return {r for r in hand if not any(r in each.ranks for each in sets if each.size > 1)}

    def is_split(self, line, hand):
        sets = [classify(cards) for cards in line]
        is_held = {card for cards in line for card in cards} <= set(self.view.hand)
        is_whole = ranks(card for cards in line for card in cards) == hand
        return (
            is_held and is_whole and all(e in sets_in(hand, self.rules.low_straights) for e in sets)
        )

    def is_beatable(self, card_set, seats):
        return any(self.table.threats(card_set, seat) for seat in seats)

    def safety(self, card_set):
        return self.table.gets_past(card_set, self.in_round).mean()

    def runs(self, first, rest):
        """Every way to go out without a break, as the sets at risk and who may beat each."""
        start = [(first, self.in_round)] if first else []
        for split in self.splits(rest):
            for at, last in enumerate(split):
                if not last.is_all_twos:
                    yield start + [(each, self.rivals) for each in (*split[:at], *split[at + 1 :])]

    def stated_run(self):
        """None unless the reason's line is a way to go out after the move."""
        sets = [classify(cards) for cards in self.reason.line]
        if not sets or not self.is_split(self.reason.line, self.rest) or sets[-1].is_all_twos:
            return None
        start = [(self.ours, self.in_round)] if self.ours else []
        return start + [(each, self.rivals) for each in sets[:-1]]

    def risks(self, run):
        return sum(self.is_beatable(*each) for each in run)

    def chance(self, run):
        return np.all([self.table.gets_past(*each) for each in run], axis=0).mean()

    def fine(self, hand):
        """Going out on 2s is thối too, so it sheds no fine."""
        hand = hand or self.hand
        twos = hand.count(TWO)
        return self.rules.twos_left * (twos if self.rules.twos_left_each else twos > 0)

    def has_left(self, most):
        seat = self.reason.seat
        return seat in self.rivals and self.reason.count == self.view.counts[seat] <= most

    def keeps_named(self):
        return holds(self.rest, ranks(self.reason.cards)) and bool(self.reason.cards)

    def shows_both(self):
        line, other_line = self.reason.line, self.reason.other_line
        is_true = self.is_split(line, self.rest) and self.is_split(other_line, self.other_rest)
        fewest = self.fewest(self.rest), self.fewest(self.other_rest)
        return is_true and (len(line), len(other_line)) == fewest

    def is_chance_of_sam(self):
        return abs(max(map(self.chance, self.runs(None, self.hand))) - self.reason.chance) < 0.05

    def declares_by_line(self):
        run = self.stated_run()
        is_true = self.move.verb == "declare" and run is not None and self.gap > 0
        return is_true and abs(self.chance(run) - self.reason.chance) < 0.06

    # One method for each code, from here on.

    def cannot_beat(self):
        answers = sets_in(self.hand, self.rules.low_straights)
        is_top = classify(self.reason.cards) == self.top
        return is_top and not any(self.beats(each, self.top) for each in answers)

    def only_move(self):
        return self.view.is_lead and len(self.hand) == 1

    def sure_sam(self):
        run = self.stated_run()
        return self.move.verb == "declare" and run is not None and not self.risks(run)

    def likely_sam(self):
        return self.declares_by_line() and self.reason.chance > 0.5

    def sam_gamble(self):
        return self.declares_by_line() and self.reason.chance <= 0.5

    def unlikely_sam(self):
        if self.move.verb != "decline" or self.reason.chance >= 0.5:
            return False
        fewest = min(map(self.risks, self.runs(None, self.hand)))
        return self.reason.count == fewest > 0 and self.is_chance_of_sam()

    def better_without(self):
        is_better = self.move.verb == "decline" and self.gap > 0
        return is_better and self.reason.count == self.rules.sam and self.is_chance_of_sam()

    def goes_out(self):
        return not self.rest and not self.ours.is_all_twos and bool(self.other_rest)

    def blocks_sam(self):
        return self.is_over_pass and self.reason.seat == self.view.declarer != self.view.seat

    def chops(self):
        def is_quad(card_set):
            return bool(card_set) and card_set.kind == "quad"

        is_paid = self.reason.seat == self.view.last_played.seat and self.view.declarer is None
        return is_paid and self.top and is_quad(self.ours) and not is_quad(self.theirs)

    def ends_on_twos(self):
        return not self.other_rest and self.theirs.is_all_twos and bool(self.rest)

    def only_twos(self):
        return set(self.hand) == {TWO} and not self.rest and self.gap > 0

    def leaves_twos(self):
        return self.theirs and set(self.other_rest) == {TWO} and set(self.rest) - {TWO}

    def sure_out(self):
        run, rivals = self.stated_run(), self.runs(self.theirs, self.other_rest)
        is_sure = self.ours and run is not None and not self.risks(run)
        return is_sure and (not self.theirs or all(map(self.risks, rivals)))

    def likely_out(self):
        if not self.ours or (run := self.stated_run()) is None:
            return False
        rivals = self.runs(self.theirs, self.other_rest) if self.theirs else []
        chance = self.chance(run)
        is_as_said = self.reason.chance is None or abs(chance - self.reason.chance) < 0.07
        return is_as_said and chance > max(map(self.chance, rivals), default=0) + 0.05

    def too_long(self):
        if not (self.has_left(1) and self.ours and self.theirs):
            return False
        seats = [self.reason.seat]
        return not self.is_beatable(self.ours, seats) and self.is_beatable(self.theirs, seats)

    def guards(self):
        is_next = self.reason.seat == (self.view.seat + 1) % len(self.view.counts)
        is_bound = is_next and self.has_left(1) and self.view.declarer is None
        is_lower = not self.theirs or (self.theirs.ranks < self.hand[-1:] and self.theirs.size == 1)
        return is_bound and ranks(self.move.cards) == self.hand[-1:] and is_lower

    def two_in_time(self):
        return self.has_left(3) and self.fine(self.rest) < self.fine(self.other_rest)

    def stops(self):
        is_theirs = self.reason.seat == self.view.last_played.seat
        return self.is_over_pass and is_theirs and self.has_left(3)

    def sheds_two(self):
        return self.reason.count == self.fine(self.other_rest) - self.fine(self.rest) > 0

    def keeps_two(self):
        is_twos = set(ranks(self.reason.cards)) == {TWO}
        return is_twos and self.keeps_named() and self.other_rest.count(TWO) < self.rest.count(TWO)

    def avoids_frozen(self):
        return self.is_over_pass and len(self.hand) == 10 < self.rules.frozen

    def keeps_set(self):
        named = classify(self.reason.cards).ranks
        is_whole = self.keeps_named() or ranks(self.move.cards) == ranks(self.reason.cards)
        taken = ranks(self.other.cards)
        is_broken = not holds(self.other_rest, named) and not holds(taken, named)
        more = self.fewest(self.other_rest) - self.fewest(self.rest)
        is_no_gain = more > 0 or (more == 0 and not self.ours)
        return is_whole and is_broken and is_no_gain and self.shows_both()

    def fewer_sets(self):
        return self.shows_both() and self.fewest(self.rest) < self.fewest(self.other_rest)

    def sheds_loose(self):
        ours, theirs = self.loose(self.rest) - {TWO}, self.loose(self.other_rest) - {TWO}
        return ours < theirs and set(ranks(self.reason.cards)) == theirs - ours

    def sheds_more(self):
        return len(self.move.cards) > len(self.other.cards)

    def unbeatable(self):
        is_safe = self.ours and not self.is_beatable(self.ours, self.in_round)
        return is_safe and (self.is_over_pass or self.is_beatable(self.theirs, self.in_round))

    def plays_for_lead(self):
        return self.is_over_pass and abs(self.safety(self.ours) - self.reason.chance) < 0.07

    def harder_to_beat(self):
        def threats(card_set):
            return {each for seat in self.in_round for each in self.table.threats(card_set, seat)}

        if self.beats(self.ours, self.theirs) and threats(self.ours) < threats(self.theirs):
            return True
        return self.safety(self.ours) > self.safety(self.theirs) + 0.05

    def weakest_last(self):
        is_last = self.stated_run() is not None and classify(self.reason.line[-1]) == self.theirs
        return is_last and self.harder_to_beat()

    def keeps_higher(self):
        named = ranks(self.reason.cards)
        is_spent = holds(ranks(self.other.cards), named)
        return self.keeps_named() and is_spent and max(named) > max(self.ours.ranks)

    def lowest_answer(self):
        return self.top and self.beats(self.theirs, self.ours) and self.keeps_higher()

    def low_first(self):
        is_lower = min(self.ours.ranks) < min(self.theirs.ranks)
        return self.view.is_lead and is_lower and self.keeps_higher()

    def saves_best(self):
        return self.move.verb == "pass" and max(self.hand) in self.theirs.ranks

    def close(self):
        return self.is_near() and (
            not self.reason.line or self.is_split(self.reason.line, self.rest)
        )

    def leaves(self):
        return self.shows_both() and self.gap > 0
