"""Looks for puzzles in games between bots."""

from collections.abc import Iterator
from hashlib import blake2b
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from msgspec.structs import replace

from chieubai.bots import make_bot
from chieubai.bots.puzzles import DIFFICULTIES, Puzzle, Solution, kind_of
from chieubai.bots.puzzles.setting import make_setter, solution_from
from chieubai.cards import Card
from chieubai.contract.game import AnyGame, View
from chieubai.contract.moves import Move
from chieubai.contract.puzzles import CLEAR_MARGIN, Shelf, margin_of
from chieubai.records.record import Record
from chieubai.records.replaying import hide_unseen, replay

_WEAKER_BOTS: Final = ("easy", "normal")
_TRIES: Final = 4
"""Each weaker bot tries a position this often, since it plays with some luck."""


class Found(NamedTuple):
    """`ease` is the share of the weaker bots' tries that were right."""

    seat: int
    record: Record
    solution: Solution
    ease: float
    margin: float


class Finder:
    def __init__(self, game: str, seed: int) -> None:
        self.setter, self._game, self._seed = make_setter(game), game, seed
        self.shelves: dict[Shelf, list[Found]] = {shelf: [] for shelf in self.setter.quotas}
        self._weaker = [make_bot(game, level) for level in _WEAKER_BOTS]

    @property
    def is_done(self) -> bool:
        return all(map(self._is_full, self.shelves))

    def search(self, number: int) -> None:
        """Play one game. It gives one puzzle at most, so that none tells another's answer."""
        rng = Random(f"{self._seed} {number}")
        stake, cards, stacks, first = self.setter.deal(rng)
        hands = [" ".join(hand) for hand in cards]
        deal = Record(game=self._game, stake=stake, hands=hands, stacks=stacks, first=first)
        game, bots = deal.start(), rng.choices(self.setter.bots, k=len(deal.hands))
        while game.to_act:
            seat = game.to_act[0]
            view = game.view(seat)
            if len(view.moves) > 1 and self._keeps(deal, game, view, rng):
                return
            for swap in self.setter.swaps(view, rng):
                other = replay(_swapped(deal, *swap).with_moves(game.moves))
                if self._keeps(deal, other, other.view(seat), rng):
                    return
            game.apply(seat, bots[seat].choose(view, rng))

    def puzzles(self) -> Iterator[Puzzle]:
        """Each shelf is cut in thirds, so that a difficulty does not give the answer away."""
        for shelf, found in self.shelves.items():
            ranked = sorted(found, key=lambda each: (-each.ease, -each.margin))
            for place, (seat, record, solution, _, _) in enumerate(ranked):
                name = blake2b(f"{seat} {record.to_json()}".encode(), digest_size=4).hexdigest()
                difficulty = DIFFICULTIES[place * len(DIFFICULTIES) // len(ranked)]
                yield Puzzle(name, shelf.theme, difficulty, seat, record, solution)

    def _is_full(self, shelf: Shelf) -> bool:
        return len(self.shelves[shelf]) >= self.setter.quotas[shelf].puzzles

    def _keeps(self, deal: Record, game: AnyGame, view: View, rng: Random) -> bool:
        proposal = self.setter.propose(view, rng)
        if proposal is None or self._is_full(proposal[0]):
            return False
        shelf, best = proposal
        ease, obvious = self._ease(view, best, rng), sum(e.ease == 1 for e in self.shelves[shelf])
        if ease == 1 and obvious >= self.setter.quotas[shelf].obvious:
            return False
        if not self.setter.is_worth_setting(view, best, rng):
            return False
        for worths in self.setter.trials(view, best, rng):
            if margin_of(worths) < CLEAR_MARGIN:
                return False
        assert view.seat is not None
        hands = hide_unseen(game.hands, game.seen_by(view.seat))
        record = replace(deal, hands=hands).with_moves(game.moves)
        solution = solution_from(worths, self.setter.chance(view, worths, rng))
        self.shelves[shelf].append(Found(view.seat, record, solution, ease, margin_of(worths)))
        return True

    def _ease(self, view: View, best: Move, rng: Random) -> float:
        tries = (bot.choose(view, rng) for bot in self._weaker * _TRIES)
        return fmean(kind_of(move) == kind_of(best) for move in tries)


def _swapped(deal: Record, one: Card, other: Card) -> Record:
    swap = {one: other, other: one}
    hands = [" ".join(swap.get(card, card) for card in hand.split()) for hand in deal.hands]
    return replace(deal, hands=hands)
