"""Sets Xì tố puzzles, from positions that need no learnt estimate of what comes after.

Two players are left, and either the last round can be solved, or a call ends the betting.
"""

from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean
from typing import Final

import numpy as np

from chieubai.bots.coaching import STANDARD_ERRORS, Reason
from chieubai.bots.puzzles.setter import CLEAR_MARGIN, Quota, Shelf, Worth, margin_of
from chieubai.cards import Card
from chieubai.games.moves import Move
from chieubai.games.xito.bots.expert import ExpertXiToBot
from chieubai.games.xito.coach import Coach
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.game import XiTo
from chieubai.games.xito.hands import RANK
from chieubai.games.xito.rules import DECKS
from chieubai.games.xito.strategy.arrays import Floats
from chieubai.games.xito.strategy.reading import code_of, down_card, move_for
from chieubai.games.xito.strategy.spot import Spot
from chieubai.games.xito.view import XiToView
from chieubai.records.record import Record

_STAKE: Final = 10
_STACKS: Final = (15, 20, 30, 50, 100, 100, 200)
"""In stakes. The short ones bring all-ins."""
_LIKELY: Final = 0.1
"""The least weight of a down card with which the seat might have bet as it did."""
_LOOSER: Final = np.float32(0.2)
"""Added to the weight of every down card of the opponent's, where the likeliest has 1."""
_TIGHTER: Final = np.float32(0.5)
"""Multiplies the weight of those that are weaker than the opponent's average."""
_CHANCE_ERROR: Final = 0.01
"""The standard error of one `Showdown.chance`, at the most."""
_REPEATS: Final = 4
_UNTELLING: Final = {"close", "more_to_pay", "may_improve"}
"""Reasons that say nothing, or that count on more betting."""
_FOLD, _CALL = Move("fold"), Move("call")

_QUOTAS: Final = {
    Shelf("last_bet", "fold"): Quota(80, 40),
    Shelf("last_bet", "call"): Quota(80, 40),
    Shelf("last_bet", "raise"): Quota(80, 40),
    Shelf("raised", "fold"): Quota(70, 35),
    Shelf("raised", "call"): Quota(70, 35),
    Shelf("all_in", "fold"): Quota(80, 40),
    Shelf("all_in", "call"): Quota(80, 40),
}


class Setter:
    quotas: Mapping[Shelf, Quota] = _QUOTAS
    levels = ("expert",)
    """A puzzle reads the betting as the expert's, so the expert must have made it."""

    def __init__(self) -> None:
        self._reader, self._coach = ExpertXiToBot().reader, Coach()

    def deal(self, rng: Random) -> Record:
        players = rng.choice((2, 2, 3, 3, 4))
        hands = [" ".join(hand) for hand in XiTo.draw_hands(players, rng, {})]
        stacks = [_STAKE * stakes for stakes in rng.choices(_STACKS, k=players)]
        return Record(game=XiTo.name, stake=_STAKE, hands=hands, stacks=stacks)

    def swaps(self, view: XiToView, rng: Random) -> list[tuple[Card, Card]]:
        """Few games reach the last round, and one solution answers for every down card."""
        if _theme_of(view) in (None, "all_in"):
            return []
        showdown, deck = Showdown(view), DECKS[view.rules.deck]
        weights = self._reader.spot(view).position.ranges[0, view.seat]
        likely = [card for card in showdown.unseen if weights[deck.index(card)] >= _LIKELY]
        one_a_rank = {RANK[card]: card for card in rng.sample(likely, len(likely))}
        return [(showdown.cards[0], card) for card in one_a_rank.values()]

    def propose(self, view: XiToView, rng: Random) -> tuple[Shelf, Move] | None:
        if (theme := _theme_of(view)) is None:
            return None
        spot = self._reader.spot(view)
        moves, mix = spot.choice
        best = move_for(int(moves[mix[down_card(view)].argmax()]), view)
        shelf = Shelf(theme, best.verb)
        is_close = theme != "all_in" and margin_of(_by_values(spot, view, best)) < CLEAR_MARGIN
        return None if is_close or shelf not in self.quotas else (shelf, best)

    def weigh(self, view: XiToView, best: Move, rng: Random) -> list[Worth]:
        return _by_values(self._reader.spot(view), view, best)

    def trials(self, view: XiToView, best: Move, rng: Random) -> Iterator[list[Worth]]:
        """Against the expert's range, a looser one and a tighter one."""
        spot, showdown = self._reader.spot(view), Showdown(view)
        usual, others = spot.position.ranges[0], _other_ranges(spot, showdown)
        if showdown.to_come:
            yield from (_by_chance(showdown, ranges, best, rng, 1) for ranges in (usual, *others))
            yield _by_chance(showdown, usual, best, rng, _REPEATS)
            return
        yield from (_by_values(_with_ranges(spot, ranges), view, best) for ranges in others)
        yield _by_values(spot, view, best)

    def explain(self, view: XiToView, best: Move, rng: Random) -> Reason | None:
        hint = self._coach.hint(view, rng)
        is_telling = hint.reason and hint.reason.code not in _UNTELLING
        return hint.reason if is_telling and hint.move.verb == best.verb else None


def _theme_of(view: XiToView) -> str | None:
    if view.phase != "betting" or not view.price:
        return None
    showdown, own = Showdown(view), view.seats[view.seat or 0]
    if len(showdown.rivals) > 1:
        return None
    if not showdown.to_come:
        return "raised" if own.bet else "last_bet"
    (rival,) = showdown.rivals
    return "all_in" if view.to_call == own.stack or view.seats[rival].all_in else None


def _by_values(spot: Spot, view: XiToView, best: Move) -> list[Worth]:
    """A bet or a raise is worth what its best size is, unless it is `best` itself."""
    card = down_card(view)
    moves = {move_for(code, view) for code in spot.choice.moves.tolist()}
    # A fold with nothing to pay is legal, though the expert never considers it.
    others = [move for move in moves | {_FOLD} if move.verb != best.verb]

    def stakes(move: Move) -> float:
        if move == _FOLD:
            return -view.seats[view.seat or 0].committed / view.stake
        return float(spot.values(code_of(move))[card]) / view.stake

    valued = sorted((stakes(move), move.chips, move.verb) for move in others)
    by_verb = {verb: (Move(verb, chips=chips), worth) for worth, chips, verb in valued}
    most, doubt = stakes(best), spot.margin / view.stake
    kinds = [(best, most), *by_verb.values()]
    return [Worth(move, worth, most - worth, doubt) for move, worth in kinds]


def _by_chance(
    showdown: Showdown, ranges: Floats, best: Move, rng: Random, repeats: int
) -> list[Worth]:
    """For a call that leaves nothing to bet, by dealing out the cards to come."""
    view = showdown.view
    paid = view.seats[view.seat or 0].committed
    reach = paid + view.to_call
    pot = view.to_call + sum(min(seat.committed, reach) for seat in view.seats)
    chance = fmean(showdown.chance(ranges, rng) for _ in range(repeats))
    stakes = {_FOLD: -paid / view.stake, _CALL: (chance * pot - reach) / view.stake}
    doubt = STANDARD_ERRORS * _CHANCE_ERROR / repeats**0.5 * pot / view.stake
    moves = sorted(stakes, key=lambda move: move != best)
    return [Worth(move, stakes[move], stakes[best] - stakes[move], doubt) for move in moves]


def _other_ranges(spot: Spot, showdown: Showdown) -> tuple[Floats, Floats]:
    """Everybody's ranges, with the opponent's made looser, and made tighter."""
    (rival,), usual, unseen = showdown.rivals, spot.position.ranges[0], spot.board.unseen[0]
    strength = spot.board.wins[0, rival, showdown.view.seat] @ unseen
    is_weak = strength < np.average(strength, weights=usual[rival] * unseen + 1e-9)
    looser, tighter = usual.copy(), usual.copy()
    looser[rival] += _LOOSER
    tighter[rival, is_weak] *= _TIGHTER
    return looser, tighter


def _with_ranges(spot: Spot, ranges: Floats) -> Spot:
    position = spot.position.take(np.zeros(1, np.int64))
    position.ranges = ranges[None]
    return Spot(spot.weights, spot.rules, spot.up, position, spot.board)
