"""Sets Xì tố puzzles, from positions that need no learnt estimate of what comes after.

Two players are left, and either the last round can be solved, or a call ends the betting.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Final

import numpy as np

from chieubai.cards import Card
from chieubai.contract.bot import Bot
from chieubai.contract.coaching import STANDARD_ERRORS
from chieubai.contract.moves import Move
from chieubai.contract.puzzles import CLEAR_MARGIN, Deal, Quota, Shelf, Worth, margin_of
from chieubai.games.xito.bots.expert import ExpertXiToBot
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.coach.values import Values
from chieubai.games.xito.game import XiTo
from chieubai.games.xito.hands import RANK
from chieubai.games.xito.rules import DECKS
from chieubai.games.xito.strategy.arrays import Floats
from chieubai.games.xito.strategy.positions import FOLD
from chieubai.games.xito.strategy.reading import Reader, code_of, down_card, move_for
from chieubai.games.xito.strategy.spot import Spot
from chieubai.games.xito.view import XiToView

_STAKE: Final = 10
_STACKS: Final = (20, 30, 50, 100, 100, 200, 200)
"""In stakes. The short ones bring all-ins."""
_LIKELY: Final = 0.1
"""The least weight of a down card with which the seat might have bet as it did."""
_RAREST: Final = 0.03
"""The least share of its range with which the expert makes a move that a puzzle's game has."""
_LOOSER: Final = np.float32(0.1)
"""Added to the weight of every down card of the opponent's, where the likeliest has 1."""
_TIGHTER: Final = np.float32(0.5)
"""Multiplies the weight of those that are weaker than the opponent's average."""
_CHANCE_ERROR: Final = 0.01
"""The standard error of one `Showdown.chance`, at the most."""
_REPEATS: Final = 4
_HOPELESS_KEPT: Final = 0.15
"""Most clear folds cannot win at all, and would crowd out those that take judgement."""
_FOLD, _CALL = Move("fold"), Move("call")

_QUOTAS: Final = {
    Shelf("last_bet", "fold"): Quota(70, 45),
    Shelf("last_bet", "call"): Quota(85, 85),
    Shelf("last_bet", "raise"): Quota(100, 50),
    Shelf("raised", "fold"): Quota(30, 30),
    Shelf("raised", "call"): Quota(45, 45),
    Shelf("all_in", "fold"): Quota(90, 50),
    Shelf("all_in", "call"): Quota(100, 60),
}


class _Stayer:
    """Makes a move that the expert would with some card of its range, whatever it really holds.

    A puzzle hides that card anyway, and the expert's own games mostly end in an early fold.
    """

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def choose(self, view: XiToView, rng: Random) -> Move:
        spot = self._reader.spot(view)
        moves, mix = spot.choice
        held = spot.position.ranges[0, view.seat] * spot.board.unseen[0]
        shares = held @ mix / held.sum()
        is_wanted = (shares >= _RAREST) & ((moves != FOLD) | (spot.position.live.sum() > 2))
        if not is_wanted.any():
            return _FOLD
        # The root brings up the rarer raises.
        return move_for(rng.choices(moves.tolist(), (shares**0.5 * is_wanted).tolist())[0], view)


class Setter:
    quotas: Mapping[Shelf, Quota] = _QUOTAS

    def __init__(self) -> None:
        self._reader = ExpertXiToBot().reader
        self.bots: Sequence[Bot] = (_Stayer(self._reader),)

    def deal(self, rng: Random) -> Deal:
        players = rng.choice((2, 2, 3, 3, 4))
        hands = XiTo.draw_hands(players, rng, {})
        stacks = [_STAKE * stakes for stakes in rng.choices(_STACKS, k=players)]
        return Deal(_STAKE, hands, stacks)

    def swaps(self, view: XiToView, rng: Random) -> list[tuple[Card, Card]]:
        """One solution answers for every down card, so trying them all costs little."""
        if _theme_of(view) is None:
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
        if spot.position.ranges[0, view.seat, down_card(view)] < _LIKELY:
            return None
        moves, mix = spot.choice
        best = move_for(int(moves[mix[down_card(view)].argmax()]), view)
        shelf = Shelf(theme, best.verb)
        is_close = margin_of(_by_values(spot, view, best, rng)) < CLEAR_MARGIN
        return None if is_close or shelf not in self.quotas else (shelf, best)

    def weigh(self, view: XiToView, best: Move, rng: Random) -> list[Worth]:
        return _by_values(self._reader.spot(view), view, best, rng)

    def trials(self, view: XiToView, best: Move, rng: Random) -> Iterator[list[Worth]]:
        """Against the expert's range, a looser one and a tighter one."""
        spot, showdown = self._reader.spot(view), Showdown(view)
        usual, others = spot.position.ranges[0], _other_ranges(spot, showdown)
        if showdown.to_come:
            yield from (_by_chance(showdown, ranges, best, rng, 1) for ranges in (usual, *others))
            yield _by_chance(showdown, usual, best, rng, _REPEATS)
            return
        yield from (_by_values(_with_ranges(spot, ranges), view, best, rng) for ranges in others)
        yield _by_values(spot, view, best, rng)

    def is_worth_setting(self, view: XiToView, best: Move, rng: Random) -> bool:
        values = Values(self._reader.spot(view), view, rng)
        showdown = values.showdown
        cannot_lose = not showdown.threats and not showdown.to_come
        if cannot_lose or values.best_of_each_kind()[0].move.verb != best.verb:
            return False
        # By the game so far, or else one of its many hopeless down cards would always get through.
        luck = Random(str(view.log)).random()
        is_common = not showdown.can_win_by_calling() and _theme_of(view) != "raised"
        return not is_common or luck <= _HOPELESS_KEPT

    def chance(self, view: XiToView, worths: Sequence[Worth], rng: Random) -> float | None:
        values = Values(self._reader.spot(view), view, rng)
        if not values.showdown.call_ends_betting:
            return round(values.chance, 3)
        (stakes,) = (each.stakes for each in worths if each.move == _CALL)
        return values.showdown.chance_of_call(stakes)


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


def _by_values(spot: Spot, view: XiToView, best: Move, rng: Random) -> list[Worth]:
    """A bet or a raise is worth what the expert's best size is, unless it is `best` itself."""
    # A fold with nothing to pay is legal, though the expert never considers it.
    moves = {move_for(code, view) for code in spot.choice.moves.tolist()} | {_FOLD, best}
    values, doubt = Values(spot, view, rng), spot.margin / view.stake
    stakes = {move: values.stakes(move) for move in sorted(moves, key=code_of)}
    # A check or a call is a bet or a raise of nothing, which bounds the sizes below the least.
    sizes = tuple((move.chips, worth) for move, worth in stakes.items() if move != _FOLD)
    others = sorted((move for move in stakes if move.verb != best.verb), key=stakes.__getitem__)
    return [
        Worth(move, stakes[move], stakes[best] - stakes[move], doubt, sizes if move.chips else ())
        for move in {each.verb: each for each in (best, *others)}.values()
    ]


def _by_chance(
    showdown: Showdown, ranges: Floats, best: Move, rng: Random, repeats: int
) -> list[Worth]:
    """For a call that leaves nothing to bet, by dealing out the cards to come."""
    view, (_, pot) = showdown.view, showdown.to_the_end
    chance = fmean(showdown.chance(ranges, rng) for _ in range(repeats))
    paid = view.seats[view.seat or 0].committed
    stakes = {_FOLD: -paid / view.stake, _CALL: showdown.worth_of_call(chance)}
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
