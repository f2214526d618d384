"""What tells the better of two moves from the other. The client has a sentence for each code."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, Literal, TypeAlias

from chieubai.cards import Card
from chieubai.contract.coaching import SMALLEST_LOSS, TIE, Reason
from chieubai.contract.moves import Move
from chieubai.games.samloc.bots.splits import ranks_of
from chieubai.games.samloc.coach.outlook import Outlook
from chieubai.games.samloc.coach.threats import Threats
from chieubai.games.samloc.game import DECLARE
from chieubai.games.samloc.rules import HAND_SIZE
from chieubai.games.samloc.sets import ACE, TWO, CardSet, beats, classify, is_chop
from chieubai.games.samloc.view import SamLocView

Code: TypeAlias = Literal[
    # With no choice.
    "cannot_beat",  # Nothing in the hand beats `cards`.
    "only_move",
    # About declaring. `line` is the way to play the sâm, and `chance` that it holds.
    "sure_sam",
    "likely_sam",
    "sam_gamble",  # It fails more often than not, but the hand does still worse without it.
    "unlikely_sam",  # However it is played, `count` sets before the last can be beaten.
    "better_without",  # It holds more often than not, but pays only `count` stakes a player.
    # About the end of the game. `line` is what is led after the move.
    "goes_out",
    "blocks_sam",  # It beats `seat`, who declared, and the other passes.
    "chops",  # It chops `seat`.
    "ends_on_twos",  # The other goes out on 2s.
    "only_twos",  # It goes out on 2s, which is all that the hand holds.
    "leaves_twos",  # The other leaves nothing but 2s.
    "sure_out",  # Nobody can stop the line, and no line after the other is so.
    "likely_out",  # The line gets through with `chance`, and none after the other comes near.
    # About `seat`, who is nearly out with `count` cards.
    "too_long",  # Their one card cannot beat it, and may beat the other.
    "guards",  # The other is a báo 1 breach.
    "two_in_time",  # It sheds 2s that the other would be fined for.
    "stops",  # A pass may give them the lead.
    # About 2s.
    "sheds_two",  # It sheds 2s that the other would be fined `count` stakes for.
    "keeps_two",  # It keeps the 2s in `cards`, and the other spends more of them.
    # About the shape of the hand. `line` and `other_line` are the fewest sets that each leaves.
    "avoids_frozen",  # It is the hand's first play, and the other passes.
    "keeps_set",  # The other breaks up `cards`, and leaves more sets, or as many if this passes.
    "fewer_sets",
    "sheds_loose",  # The other leaves `cards` loose too, and more loose cards in all.
    "sheds_more",  # It plays more cards.
    # About high and low.
    "unbeatable",  # Nobody can beat it, while the other passes or can be beaten.
    "plays_for_lead",  # Nobody can beat it with `chance`, and the other passes.
    "weakest_last",  # It is harder to beat than the other, which ends the `line`.
    "harder_to_beat",
    "lowest_answer",  # Both beat the mat, and it keeps the higher `cards` that the other spends.
    "low_first",  # It leads lower, and keeps the higher `cards` that the other spends.
    "saves_best",  # It passes, and the other spends the hand's highest rank.
    # When no fact tells them apart.
    "close",
    "leaves",  # `line` and `other_line` are what each leaves.
    "on_average",  # Only the values tell, in a mistake that was stored without its chance.
]
_NEARLY_OUT: Final = 3
_LIKELY: Final = 0.5
_WORTH_A_TRY: Final = 0.3
_CLEARLY_SAFER: Final = 0.15
"""A smaller difference between the chances of unlike sets would decide nothing."""
_ENDGAME_SETS: Final = 3


def explain(view: SamLocView, best: Move, other: Move, gap: float, chance: float | None) -> Reason:
    choice = _Choice(view, best, other, gap)
    return next(choice.about_sam(chance) if view.phase == "window" else choice.about_play())


def explain_only_move(view: SamLocView) -> Reason:
    if view.last_played and not view.is_lead:
        return Reason("cannot_beat", view.last_played.cards)
    return Reason("only_move")


class _Choice:
    """Its generators give every reason that is true, the most telling first."""

    def __init__(self, view: SamLocView, best: Move, other: Move, gap: float) -> None:
        assert view.seat is not None
        self.view, self.gap, threats = view, gap, Threats(view)
        self.best, self.other = Outlook(view, best, threats), Outlook(view, other, threats)
        self.following = (view.seat + 1) % len(view.counts)
        self.nearest = min(threats.rivals, key=view.counts.__getitem__)
        self.threats = threats
        self.top = None if view.is_lead else view.last_played

    def because(self, code: Code, **facts: Any) -> Reason:
        return Reason(code, against=self.other.move, **facts)

    def because_of(self, code: Code, seat: int) -> Reason:
        return self.because(code, seat=seat, count=self.view.counts[seat])

    def with_run_out(self, code: Code, **facts: Any) -> Reason:
        return self.because(code, line=self.best.cards_of(*self.best.run_out), **facts)

    def with_shapes(self, code: Code, **facts: Any) -> Reason:
        line, other_line = (each.cards_of(*each.sets) for each in (self.best, self.other))
        return self.because(code, line=line, other_line=other_line, **facts)

    def about_sam(self, chance: float | None) -> Iterator[Reason]:
        declares = self.best.move == DECLARE
        if self.gap < TIE:
            yield self.because("close")
        if declares and not self.best.fewest_risks:
            yield self.with_run_out("sure_sam")
        if chance is None:
            yield self.because("on_average")
        elif declares:
            yield self.with_run_out(
                "likely_sam" if chance > _LIKELY else "sam_gamble", chance=chance
            )
        elif chance < _LIKELY:
            yield self.because("unlikely_sam", count=self.best.fewest_risks, chance=chance)
        yield self.because("better_without", count=self.view.rules.sam, chance=chance)

    def about_play(self) -> Iterator[Reason]:
        view, best = self.view, self.best
        if view.declarer not in (None, view.seat):
            if best.played and not self.other.played:
                yield self.because("blocks_sam", seat=view.declarer)
            yield self.because("close")
        if best.played and not best.rest and not best.played.is_all_twos:
            yield self.because("goes_out")
        if self.gap < TIE:
            yield self.tie()
        if not best.rest:
            yield self.because("only_twos")
        yield from self.about_the_end()
        if view.declarer is None:
            yield from self.about_threats()
            if not self.other.played:
                yield from self.about_playing_at_all()
        yield from self.about_shape()
        yield from self.about_height()
        if self.gap < SMALLEST_LOSS:
            yield self.tie()
        if len(best.rest) < len(self.other.rest) and view.declarer is None:
            yield self.because("sheds_more")
        yield self.with_shapes("leaves")

    def tie(self) -> Reason:
        return self.because("close", line=self.best.cards_of(*self.best.sets))

    def about_the_end(self) -> Iterator[Reason]:
        best, other = self.best, self.other
        if self.top and self.chops(best) and not self.chops(other):
            yield self.because("chops", seat=self.top.seat)
        if other.played and other.played.is_all_twos and not other.rest:
            yield self.because("ends_on_twos")
        if other.played and set(other.rest) == {TWO} and set(best.rest) - {TWO}:
            yield self.because("leaves_twos")
        if best.is_sure_to_run_out and not other.is_sure_to_run_out:
            yield self.with_run_out("sure_out")
        is_long = not self.top and len(best.move.cards) > 1 == self.view.counts[self.nearest]
        if is_long and other.played and self.threats.can_beat(other.played, [self.nearest]):
            yield self.because_of("too_long", self.nearest)
        chance = best.chance_to_run_out
        # Keeping the other for last is the plainer lesson, unless the run is likely.
        least = _LIKELY if best.run_out[-1:] == (other.played,) else _WORTH_A_TRY
        if chance >= max(least, other.chance_to_run_out + _CLEARLY_SAFER):
            # A sâm's own chance is shown beside this, and reads the passes too.
            is_sam = self.view.declarer is not None
            yield self.with_run_out("likely_out", chance=None if is_sam else chance)

    def about_threats(self) -> Iterator[Reason]:
        view, best, other, nearest = self.view, self.best, self.other, self.nearest
        if self.is_breach(other) and not self.is_breach(best) and len(best.move.cards) == 1:
            yield self.because_of("guards", self.following)
        if fine := max(self.fine_for(other) - self.fine_for(best), 0):
            if view.counts[nearest] <= _NEARLY_OUT:
                yield self.because_of("two_in_time", nearest)
            yield self.because("sheds_two", count=fine)

    def about_playing_at_all(self) -> Iterator[Reason]:
        assert self.top
        if self.best.is_unbeatable:
            yield self.because("unbeatable")
        if self.view.counts[self.top.seat] <= _NEARLY_OUT:
            yield self.because_of("stops", self.top.seat)
        if self.best.safety >= _LIKELY:
            yield self.because("plays_for_lead", chance=self.best.safety)
        if len(self.view.hand) == HAND_SIZE < self.view.rules.frozen:
            yield self.because("avoids_frozen")

    def about_shape(self) -> Iterator[Reason]:
        best, other = self.best, self.other
        # A play that takes no set off the hand has gained nothing over a pass.
        is_tidier = len(best.sets) < len(other.sets) + (not best.played)
        if is_tidier and (broken := self.broken_set()):
            cards = best.move.cards if broken is best.played else best.cards_of(broken)[0]
            yield self.with_shapes("keeps_set", cards=cards)
        if len(best.sets) < len(other.sets):
            yield self.with_shapes("fewer_sets")
        if self.view.declarer is not None:
            return
        if best.twos > other.twos:
            yield self.because("keeps_two", cards=best.cards_with({TWO}))
        loose, other_loose = (each.loose - {TWO} for each in (best, other))
        if loose < other_loose and ACE not in other_loose - loose:
            yield self.because("sheds_loose", cards=other.cards_with(other_loose - loose))

    def about_height(self) -> Iterator[Reason]:
        best, other = self.best, self.other
        if not other.played:
            if best.safety >= _WORTH_A_TRY:
                yield self.because("plays_for_lead", chance=best.safety)
            return
        if not best.played:
            if best.rest[-1] in other.played.ranks:
                yield self.because("saves_best")
            return
        if best.is_unbeatable and not other.is_unbeatable:
            yield self.because("unbeatable")
        is_higher = beats(best.played, other.played, self.view.rules)
        if best.safety > other.safety + (0 if is_higher else _CLEARLY_SAFER):
            sets = best.run_out
            if len(sets) <= _ENDGAME_SETS and sets[-1:] == (other.played,):
                yield self.with_run_out("weakest_last")
            yield self.because("harder_to_beat")
        if self.view.declarer is None and (kept := self.higher_cards_kept()):
            yield self.because("lowest_answer" if self.top else "low_first", cards=kept)

    def higher_cards_kept(self) -> tuple[Card, ...]:
        """The other's whole set, or its top card if the two share some, where it is the higher."""
        low, high = self.best.played, self.other.played
        assert low and high
        if max(low.ranks) >= max(high.ranks) or min(low.ranks) >= min(high.ranks):
            return ()
        if self.top and not beats(high, low, self.view.rules):
            return ()
        if Counter(high.ranks) <= Counter(self.best.rest):
            return self.best.cards_of(high)[0]
        return self.best.cards_with({max(high.ranks)})[:1]

    def broken_set(self) -> CardSet | None:
        """The longest of the better move's plan that the other takes only a part of."""
        best, left = self.best, Counter(self.other.rest)
        taken = Counter(ranks_of(self.other.move.cards))
        plan = [each for each in (best.played, *best.sets) if each]
        broken = [e for e in plan if Counter(e.ranks) - left and Counter(e.ranks) - taken]
        return max(broken, key=lambda each: each.size, default=None)

    def chops(self, outlook: Outlook) -> bool:
        beaten = classify(self.top.cards) if self.top else None
        return bool(outlook.played and beaten and is_chop(outlook.played, beaten, self.view.rules))

    def is_breach(self, outlook: Outlook) -> bool:
        breaches = (each.move for each in self.view.cautions if each.reason == "breach")
        return ranks_of(outlook.move.cards) in (ranks_of(move.cards) for move in breaches)

    def fine_for(self, outlook: Outlook) -> int:
        """In stakes, for the 2s that are left if somebody else goes out."""
        rules = self.view.rules
        return rules.twos_left * (outlook.twos if rules.twos_left_each else min(outlook.twos, 1))
