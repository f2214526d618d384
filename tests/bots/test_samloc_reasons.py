"""Whatever the Sâm lốc coach states is checked against the real game, hidden hands and all.

The checks work on cards by brute force, and share only the rules of sets with the coach.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

from msgspec.structs import asdict

from chieubai import SamLoc
from chieubai.bots.coaching import make_coach
from chieubai.cards import DECK
from chieubai.games.samloc.coach.reasons import Code
from chieubai.games.samloc.sets import RANK, SETS, TWO, beats, classify
from tests.games.scenarios import samloc, with_suits

COACH = make_coach("samloc")
LOW = "3344556677"


def ranks(cards):
    return tuple(sorted(RANK[card] for card in cards))


def minus(hand, taken):
    assert not Counter(taken) - Counter(hand)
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


class Facts:
    """A method for each code, which says whether its sentence is true."""

    def __init__(self, game, seat, move, reason):
        self.game, self.seat, self.move, self.reason = game, seat, move, reason
        self.rules, self.view = game.rules, game.view(seat)
        self.hands = [game.view(each).hand for each in range(game.players)]
        self.hand = ranks(self.hands[seat])
        self.rest = minus(self.hand, ranks(move.cards))
        self.played, self.named = classify(move.cards), classify(reason.cards)
        self.others = [each for each in range(game.players) if each != seat]
        self.top = None if self.view.is_lead else classify(self.view.last_played.cards)
        self.answers = self.top and [e for e in self.sets(self.hand) if self.beats(e, self.top)]
        self.is_pass = move.verb == "pass"

    def sets(self, hand):
        return sets_in(hand, self.rules.low_straights)

    def beats(self, one, other):
        return beats(one, other, self.rules)

    def threats(self, card_set):
        """Those that the seat cannot rule out, which must include every real one."""
        unseen = ranks(set(DECK) - self.game.seen_by(self.seat))
        largest = max(len(self.hands[each]) for each in self.others)
        found = {e for e in self.sets(unseen) if e.size <= largest and self.beats(e, card_set)}
        held = [e for other in self.others for e in self.sets(ranks(self.hands[other]))]
        assert {each for each in held if self.beats(each, card_set)} <= found
        return found

    def orders(self, hand):
        return [
            (*split[:at], *split[at + 1 :], last)
            for split in partitions(hand, self.rules.low_straights)
            for at, last in enumerate(split)
            if not last.is_all_twos
        ]

    def sam_risks(self):
        """For each way to go out that starts with the move, its sets that could be beaten."""
        first, threats = (self.played,) if self.played else (), cache(self.threats)
        return [
            [e for e in (*first, *order)[:-1] if threats(e)] for order in self.orders(self.rest)
        ]

    def keeps_named(self):
        return self.named and set(self.reason.cards) <= set(self.view.hand) - set(self.move.cards)

    def ending_after(self):
        after = SamLoc(self.game.hands, first=self.view.first, rules=asdict(self.rules))
        for seat, move in (*self.game.moves, (self.seat, self.move)):
            after.apply(seat, move)
        return after

    def sure_sam(self):
        is_for_sam = self.move.verb == "declare" or self.view.declarer == self.seat
        return is_for_sam and [] in self.sam_risks()

    def one_risk(self):
        risks = self.sam_risks()
        return self.move.verb == "declare" and [self.named] in risks and [] not in risks

    def short_sam(self):
        lengths = map(len, self.orders(self.hand))
        return self.move.verb == "declare" and self.reason.count in lengths

    def risky_sam(self):
        fewest = min(map(len, self.sam_risks()))
        return self.move.verb == "decline" and self.reason.count == fewest > 0

    def cheap_sam(self):
        return self.move.verb == "decline" and self.reason.count == self.rules.sam

    def weakest_last(self):
        is_last = any(order[-1] == self.named for order in self.orders(self.rest))
        return self.keeps_named() and is_last and self.threats(self.named)

    def blocks_sam(self):
        ending = self.ending_after().ending
        return (ending.kind, ending.seat) == ("sam_blocked", self.reason.seat)

    def goes_out(self):
        return self.ending_after().result.winner == self.seat

    def only_twos(self):
        return self.played and set(self.hand) == {TWO}

    def chops(self):
        new = self.ending_after().log[len(self.game.log) :]
        return any((event.kind, event.victim) == ("chop", self.reason.seat) for event in new)

    def guards(self):
        following = (self.seat + 1) % self.game.players
        is_due = self.reason.seat == following and len(self.hands[following]) == 1
        return is_due and ranks(self.move.cards) == (max(self.hand),)

    def then_out(self):
        return self.unbeatable() and self.one_set_left()

    def two_before_last(self):
        return self.played.is_all_twos and TWO not in self.rest and self.one_set_left()

    def too_long(self):
        return self.reason.seat in self.others and (
            len(self.hands[self.reason.seat]) == 1 < len(self.move.cards)
        )

    def sheds_two(self):
        is_short = self.reason.count == len(self.hands[self.reason.seat]) <= 3
        is_other = self.reason.seat in self.others
        return self.played.is_all_twos and is_other and is_short and self.rules.twos_left

    def unbeatable(self):
        return self.played and not self.threats(self.played)

    def only_quads(self):
        return {each.kind for each in self.threats(self.played)} == {"quad"}

    def one_set_left(self):
        is_rest = self.named in self.sets(self.rest) and self.named.size == len(self.rest)
        return self.keeps_named() and is_rest and not self.named.is_all_twos

    def avoids_frozen(self):
        return self.played and len(self.hand) == 10 < self.rules.frozen

    def keeps_stopper(self):
        is_sure = self.named.is_all_twos or not self.threats(self.named)
        return self.keeps_named() and self.beats(self.named, self.played) and is_sure

    def loose_card(self):
        (rank,) = self.played.ranks
        return [each for each in self.sets(self.hand) if rank in each.ranks] == [self.played]

    def longest(self):
        return self.reason.count == self.played.size == max(e.size for e in self.sets(self.hand))

    def lowest_answer(self):
        return not any(self.beats(self.played, each) for each in self.answers)

    def lowest_first(self):
        return self.view.is_lead and min(self.hand) in self.played.ranks

    def fewer_sets(self):
        before = min(map(len, partitions(self.hand, self.rules.low_straights)))
        return self.sets_left() and before == self.reason.count + 1

    def sets_left(self):
        splits = partitions(self.rest, self.rules.low_straights)
        return self.played and self.reason.count == min(map(len, splits)) > 0

    def cannot_beat(self):
        return self.is_pass and self.named == self.top and not self.answers

    def avoids_last_two(self):
        lasts = [minus(self.hand, each.ranks) or each.ranks for each in self.answers]
        return self.is_pass and {rank for last in lasts for rank in last} == {TWO}

    def keeps_two(self):
        return self.is_pass and self.answers and all(each.is_all_twos for each in self.answers)

    def keeps_set(self):
        left = minus(self.hand, min(self.answers, key=lambda each: each.strength).ranks)
        is_broken = self.named in self.sets(self.hand) and self.named not in self.sets(left)
        return self.is_pass and self.keeps_named() and is_broken

    def saves_cards(self):
        return self.is_pass and self.keeps_named() and self.named in self.answers


def checked_hint(game, rng):
    seat = game.to_act[0]
    view = game.view(seat)
    hint = COACH.hint(view, rng)
    assert getattr(Facts(game, seat, hint.move, hint.reason), hint.reason.code)(), (view, hint)
    moves, values = [each.move for each in hint.options], [each.stakes for each in hint.options]
    assert moves[0] == hint.move and len(set(moves) & set(view.moves)) == len(moves) <= 3
    assert values == sorted(values, reverse=True)
    return hint


def rare_positions():
    yield SamLoc(with_suits(("3456789T22", LOW)), rules={"sam": 1})
    yield SamLoc(with_suits(("89TJQKA223", LOW, "3456789TJQ")), first=1)
    yield SamLoc(with_suits(("456789AAK3", "3456789TJQ")), first=1, rules={"sam": 100})
    yield SamLoc(with_suits(("456789KKK3", "3456789TJQ")), first=1, rules={"sam": 100})
    yield samloc(("23456789TK", "JJJJ345789"), "2")
    yield samloc(("3456789T22", LOW), "3456789T -")
    yield samloc(("3456789T42", LOW), "3456789T -")
    yield samloc(("2446677AJK", "457AJKQQTT", "22369AJKQT"), "44 QQ")
    yield samloc(("23557789AA", "3457899JJJ", "334AJQTTTT"), "A23 789")
    yield samloc(("3456789TJ2", "33445566QK"), "3456789T - J Q")


def test_every_hint_has_a_true_reason_and_every_reason_comes_up():
    rng, seen = Random(1), Counter()
    strong = [card for card in DECK if card[0] in "9TJQKA2"]
    for number in range(40):
        players, rules = rng.randint(2, 5), rng.choice([{}, {}, *SamLoc.presets(1).values()])
        rules = {
            **rules,
            "low_straights": number % 5 > 0,
            "quad_beats_pair_of_twos": number % 2 > 0,
        }
        first = rng.sample(strong if number % 3 == 0 else DECK, 10)
        rest = rng.sample([card for card in DECK if card not in first], 10 * (players - 1))
        game = SamLoc([first, *SamLoc.cut_into_hands(rest, players - 1)], rules=rules)
        while game.to_act:
            hint, seat = checked_hint(game, rng), game.to_act[0]
            seen[hint.reason.code] += 1
            # People do not always take advice, and so reach positions that the expert would not.
            strays = rng.random() < 0.15
            game.apply(seat, rng.choice(game.legal_moves(seat)) if strays else hint.move)
    seen.update(checked_hint(game, rng).reason.code for game in rare_positions())
    assert set(seen) == set(get_args(Code))


def test_the_client_has_words_for_every_reason():
    wording = (Path(__file__).parents[2] / "web/src/games/samloc/reasons.ts").read_text("utf-8")
    sentences = wording.partition("const sentences")[2].partition("\n});")[0]
    worded = Counter(re.findall(r"^    (\w+):", sentences, re.MULTILINE))
    assert worded == dict.fromkeys(get_args(Code), 2)
