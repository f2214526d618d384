"""One fact of the position that speaks for a move. The client has a sentence for each code."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, TypeAlias

from chieubai.bots.coaching import Reason
from chieubai.cards import Card
from chieubai.games.moves import Move
from chieubai.games.samloc.bots.sam import SamPlanner, run_outs
from chieubai.games.samloc.bots.splits import Ranks, Split, ranks_of, splits, without
from chieubai.games.samloc.bots.unseen import Unseen
from chieubai.games.samloc.game import DECLARE
from chieubai.games.samloc.rules import HAND_SIZE
from chieubai.games.samloc.sets import RANK, TWO, CardSet, beats, classify, is_chop
from chieubai.games.samloc.view import SamLocView

Code: TypeAlias = Literal[
    # About a sâm.
    "sure_sam",  # No set but the last can be beaten.
    "one_risk",  # Only `cards` can be beaten, of the sets before the last.
    "short_sam",  # The hand goes out in `count` sets.
    "risky_sam",  # However the hand is split, `count` sets before the last can be beaten.
    "cheap_sam",  # A sâm pays `count` stakes a player.
    "weakest_last",  # `cards` can be beaten, and are kept to go out on.
    "blocks_sam",  # It beats the set of `seat`, who declared.
    # For a play.
    "goes_out",
    "only_twos",  # The hand holds nothing else.
    "chops",  # It chops `seat`.
    "guards",  # The next `seat` has one card, and this is the hand's highest single.
    "then_out",  # Nobody can beat it, and it leaves the one set `cards`.
    "two_before_last",  # It plays the last 2s, and leaves the one set `cards`.
    "too_long",  # `seat` has one card, and so cannot beat it.
    "sheds_two",  # It plays a 2 while `seat` has only `count` cards.
    "unbeatable",  # Nobody can beat it.
    "only_quads",  # Only four of a kind can beat it.
    "one_set_left",  # It leaves the one set `cards`.
    "avoids_frozen",  # It is the hand's first play.
    "keeps_stopper",  # It leaves `cards`, of its own kind, which are 2s or cannot be beaten.
    "loose_card",  # It is a single that fits no pair or straight.
    "longest",  # No set in the hand has more than its `count` cards.
    "lowest_answer",  # No lower set beats the one on the mat.
    "lowest_first",  # It leads with the hand's lowest rank.
    "fewer_sets",  # The rest of the hand takes `count` sets, one fewer than the hand does.
    "sets_left",  # The rest of the hand takes `count` sets.
    # For a pass.
    "cannot_beat",  # Nothing in the hand beats `cards`.
    "avoids_last_two",  # Every answer goes out on 2s, or leaves only 2s.
    "keeps_two",  # Every answer spends 2s.
    "keeps_set",  # The lowest answer would break up `cards`.
    "saves_cards",  # `cards` are the lowest answer.
]
_NEARLY_OUT: Final = 3


def reason_for(view: SamLocView, move: Move, planner: SamPlanner | None) -> Reason:
    """`planner` is for a seat that has declared, or may."""
    position, played = _Position(view), classify(move.cards)
    if planner and played:
        return next(position.for_sam_lead(played, planner.plan(move).sets))
    if planner:
        return position.for_declaring(planner) if move == DECLARE else position.for_declining()
    return next(position.for_play(played) if played else position.for_pass())


def _because(
    code: Code, cards: Sequence[Card] = (), seat: int | None = None, count: int | None = None
) -> Reason:
    return Reason(code, tuple(cards), seat, count)


class _Position:
    """Its generators give every reason that is true, the most telling first."""

    def __init__(self, view: SamLocView) -> None:
        assert view.seat is not None
        self.view, self.hand, self.unseen = view, ranks_of(view.hand), Unseen(view)
        players = len(view.counts)
        self.others = [(view.seat + step) % players for step in range(1, players)]
        self.top = None if view.is_lead else view.last_played
        self.plays = [each for move in view.moves if (each := classify(move.cards))]

    def for_declaring(self, planner: SamPlanner) -> Reason:
        if not self.fewest_risks():
            return _because("sure_sam")
        order = planner.plan().sets
        if len(risks := self.risks_in(order)) == 1:
            return _because("one_risk", self.cards_of(risks[0]))
        return _because("short_sam", count=len(order))

    def for_declining(self) -> Reason:
        if risks := self.fewest_risks():
            return _because("risky_sam", count=risks)
        return _because("cheap_sam", count=self.view.rules.sam)

    def for_sam_lead(self, played: CardSet, order: Split) -> Iterator[Reason]:
        yield from self.for_the_end(played)
        if order and not self.risks_in(order):
            yield _because("sure_sam")
        if self.is_safe(played):
            yield _because("unbeatable")
        if order and not self.is_safe(order[-1]):
            yield _because("weakest_last", self.cards_of(order[-1]))
        yield _because("sets_left", count=len(self.shortest(without(self.hand, played.ranks))))

    def for_the_end(self, played: CardSet) -> Iterator[Reason]:
        if self.hand[0] == TWO:
            yield _because("only_twos")
        if played.size == len(self.hand):
            yield _because("goes_out")

    def for_play(self, played: CardSet) -> Iterator[Reason]:
        view, top = self.view, self.top
        if view.declarer is not None:
            yield _because("blocks_sam", seat=view.declarer)
        yield from self.for_the_end(played)
        if top and (beaten := classify(top.cards)) and is_chop(played, beaten, view.rules):
            yield _because("chops", seat=top.seat)
        if view.counts[self.others[0]] == 1 and played.ranks == self.hand[-1:]:
            yield _because("guards", seat=self.others[0])

        rest = self.shortest(without(self.hand, played.ranks))
        last = self.cards_of(rest[0]) if len(rest) == 1 and not rest[0].is_all_twos else ()
        nearest = min(self.others, key=view.counts.__getitem__)
        if last and self.is_safe(played):
            yield _because("then_out", last)
        if last and played.is_all_twos and TWO not in rest[0].ranks:
            yield _because("two_before_last", last)
        if not top and view.counts[nearest] == 1 < played.size:
            yield _because("too_long", seat=nearest)
        if played.is_all_twos and view.counts[nearest] <= _NEARLY_OUT and view.rules.twos_left:
            yield _because("sheds_two", seat=nearest, count=view.counts[nearest])
        if self.is_safe(played):
            yield _because("unbeatable")
        if played.is_all_twos:
            yield _because("only_quads")
        if last:
            yield _because("one_set_left", last)
        yield from self.for_shedding(played, rest)

    def for_shedding(self, played: CardSet, rest: Split) -> Iterator[Reason]:
        rules = self.view.rules
        if self.top and len(self.hand) == HAND_SIZE < rules.frozen:
            yield _because("avoids_frozen")
        for kept in sorted(rest, key=lambda each: -each.strength):
            is_higher = kept.kind == played.kind and beats(kept, played, rules)
            if is_higher and (kept.is_all_twos or self.is_safe(kept)):
                yield _because("keeps_stopper", self.cards_of(kept))
        is_alone = played.size == 1 == self.hand.count(played.strength)
        if is_alone and all(played in each for each in splits(self.hand, rules.low_straights)):
            yield _because("loose_card")
        if not self.top and played.size == max(each.size for each in self.plays) > 2:
            yield _because("longest", count=played.size)
        if self.top and len(self.plays) > 1 and played == self.plays[0]:
            yield _because("lowest_answer")
        if not self.top and self.hand[0] in played.ranks:
            yield _because("lowest_first")
        is_whole = len(rest) < len(self.shortest(self.hand))
        yield _because("fewer_sets" if is_whole else "sets_left", count=len(rest))

    def for_pass(self) -> Iterator[Reason]:
        assert self.top
        if not self.plays:
            yield _because("cannot_beat", self.top.cards)
        if all(set(without(self.hand, each.ranks) or each.ranks) == {TWO} for each in self.plays):
            yield _because("avoids_last_two")
        lowest = self.plays[0]
        if lowest.is_all_twos:
            yield _because("keeps_two")
        whole, rest = self.shortest(self.hand), without(self.hand, lowest.ranks)
        if len(self.shortest(rest)) >= len(whole):
            for each in whole:
                is_broken = any(rest.count(rank) < each.ranks.count(rank) for rank in each.ranks)
                if is_broken and each.size > lowest.size:
                    yield _because("keeps_set", self.cards_of(each))
        yield _because("saves_cards", self.cards_of(lowest))

    def is_safe(self, card_set: CardSet) -> bool:
        return self.unseen.safety(card_set) == 1

    def risks_in(self, order: Split) -> list[CardSet]:
        return [each for each in order[:-1] if not self.is_safe(each)]

    def fewest_risks(self) -> int:
        return min(len(self.risks_in(order)) for order in run_outs(self.hand, self.view))

    def shortest(self, hand: Ranks) -> Split:
        return min(splits(hand, self.view.rules.low_straights), key=len)

    def cards_of(self, card_set: CardSet) -> list[Card]:
        """From the top of the hand, since a listed move takes each rank's first cards."""
        held, cards = list(reversed(self.view.hand)), []
        for rank in card_set.ranks:
            cards.append(next(card for card in held if RANK[card] == rank))
            held.remove(cards[-1])
        return cards
