"""What a move leaves a seat with, from the cards that it has seen."""

from functools import cached_property

from chieubai.cards import Card
from chieubai.contract.moves import Move
from chieubai.games.samloc.bots.splits import Ranks, Split, ranks_of, splits, without
from chieubai.games.samloc.coach.threats import Threats, share_of
from chieubai.games.samloc.sets import RANK, TWO, CardSet, classify
from chieubai.games.samloc.view import SamLocView


class Outlook:
    """For a pass, or an answer about the sâm, `played` is None and `rest` is the whole hand."""

    def __init__(self, view: SamLocView, move: Move, threats: Threats) -> None:
        self.move, self.played = move, classify(move.cards)
        self.rest: Ranks = without(ranks_of(view.hand), ranks_of(move.cards))
        self._view, self._threats = view, threats
        self._in_round = [at for at in threats.rivals if view.is_lead or at not in view.passed]
        self._splits = splits(self.rest, view.rules.low_straights)

    @property
    def twos(self) -> int:
        return self.rest.count(TWO)

    @property
    def is_unbeatable(self) -> bool:
        """Whether nobody who is still in the round can beat the move."""
        return self.played is not None and not self._threats.can_beat(self.played, self._in_round)

    @property
    def safety(self) -> float:
        """The chance that nobody in the round can beat the move."""
        return self._chance_of(()) if self.played else 0

    @cached_property
    def sets(self) -> Split:
        """The fewest that the rest takes, with the fewest singles, the lowest first."""
        fewest = min(self._splits, key=lambda split: (len(split), sum(e.size == 1 for e in split)))
        return tuple(sorted(fewest, key=lambda each: min(each.ranks)))

    @cached_property
    def loose(self) -> set[int]:
        """The ranks left that fit no pair or straight."""
        sets = (each for split in self._splits for each in split)
        return set(self.rest).difference(*(each.ranks for each in sets if each.size > 1))

    @cached_property
    def run_out(self) -> Split:
        """The likeliest way to lead all the rest in a row. It is empty if all end on 2s."""

        def merit(order: Split) -> tuple[float, ...]:
            return self._chance_of(order), -self._risks_in(order), -len(order), -order[-1].strength

        return max(self._orders, key=merit, default=())

    @property
    def chance_to_run_out(self) -> float:
        """That the move wins the round, and that nobody gets in after it."""
        return self._chance_of(self.run_out) if self.played and self.run_out else 0

    @property
    def is_sure_to_run_out(self) -> bool:
        return self.is_unbeatable and bool(self._orders) and not self.fewest_risks

    @property
    def fewest_risks(self) -> int:
        """How many sets before the last could be beaten, however the rest is led."""
        return min(map(self._risks_in, self._orders), default=0)

    @cached_property
    def _orders(self) -> list[Split]:
        """Each split with each set to end on. The safest comes just before, to win the lead."""
        threats, orders = self._threats, []
        for split in self._splits:
            sets = sorted(split, key=lambda e: share_of([threats.survivals(e, threats.rivals)]))
            for at, last in enumerate(sets):
                if not last.is_all_twos:
                    orders.append((*sets[:at], *sets[at + 1 :], last))
        return orders

    def _chance_of(self, order: Split) -> float:
        threats = self._threats
        first = [threats.survivals(self.played, self._in_round)] if self.played else []
        return share_of([*first, *(threats.survivals(each, threats.rivals) for each in order[:-1])])

    def _risks_in(self, order: Split) -> int:
        return sum(self._threats.can_beat(each, self._threats.rivals) for each in order[:-1])

    def cards_of(self, *sets: CardSet) -> tuple[tuple[Card, ...], ...]:
        """Pick real cards for sets that the rest of the hand holds all at once."""
        held = [card for card in self._view.hand if card not in self.move.cards]

        def take(rank: int) -> Card:
            return held.pop([RANK[card] for card in held].index(rank))

        return tuple(tuple(map(take, each.ranks)) for each in sets)

    def cards_with(self, ranks: set[int]) -> tuple[Card, ...]:
        held = (card for card in self._view.hand if card not in self.move.cards)
        return tuple(card for card in held if RANK[card] in ranks)
