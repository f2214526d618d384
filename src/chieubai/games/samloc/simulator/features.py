"""What the network is told about a move. It reads one hand and public fields, nothing else."""

from itertools import accumulate
from typing import Final

from chieubai.bot_kit.compiled import Floats, Ints, compiled, count_bits
from chieubai.games.samloc.sets import TWO
from chieubai.games.samloc.simulator.sim import (
    CARDS,
    CHOP,
    CHOP_CHAIN,
    CHOPS,
    COUNT,
    DECLINE,
    DOUBLE,
    FOUL_PAYS_ALL,
    FROZEN,
    HAND,
    IS_LOW,
    KIND_END,
    LAST,
    LOW_STRAIGHTS,
    NONE,
    ONES,
    OUT_ON_TWOS,
    OWNER,
    PASS,
    PASSED,
    PASSED_PAIR,
    PASSED_SINGLE,
    PLAYED,
    PLAYERS,
    QUAD_BEATS_PAIR,
    QUADS,
    QUADS_LEFT,
    RANKS,
    SEATS,
    SIZE,
    STRAIGHTS,
    STRENGTH,
    TOP,
    TURN,
    TWOS_EACH,
    TWOS_LEFT,
    copies,
    holds,
    is_breach,
)

LARGEST_TRAINED_PAYMENT: Final = 40
_AN_OPPONENT: Final = 11 + 2 + 2 * 7

# The situation, which all moves share...
(_RULES, _SEATS, _UNSEEN, _OPPONENTS, _FEWEST, SHARED) = accumulate(
    (14, SEATS - 1, 4 * RANKS, (SEATS - 1) * _AN_OPPONENT, 10), initial=0
)
# ...and what the move leaves: in the hand, and on the mat.
(_HAND, _CARDS, _RUNS, _SETS, _LOOSE, _BEST, _KIND, _RANK, _THREATS, _OWNER, _FLAGS, INPUTS) = (
    accumulate((4 * RANKS, 11, 12, 9, RANKS, 12, 8, 15, 12, SEATS, 5), initial=SHARED)
)


@compiled
def describe_situation(game: Ints, seat: int, inputs: Floats) -> None:
    for index in range(SHARED):
        inputs[index] = 0
    _describe_rules(game, inputs)
    players = game[PLAYERS]
    inputs[_SEATS + players - 2] = 1
    unseen, fewest = 4 * ONES - game[PLAYED] - game[HAND + seat], 10
    for rank in range(RANKS):
        # All four unseen is the common case, so it is the one that takes no input.
        if copies(unseen, rank) < 4:
            inputs[_UNSEEN + 4 * rank + copies(unseen, rank)] = 1
    for step in range(1, players):
        other, start = (seat + step) % players, _OPPONENTS + (step - 1) * _AN_OPPONENT
        fewest = min(fewest, game[COUNT + other])
        inputs[start + game[COUNT + other] - 1] = 1
        inputs[start + 10] = game[COUNT + other] / 10
        inputs[start + 11 + (game[PASSED] >> other & 1)] = 1
        for offset, field in enumerate((PASSED_SINGLE, PASSED_PAIR)):
            if game[field + other] < TWO:
                inputs[start + 13 + 7 * offset + (game[field + other] + 1) // 2] = 1
    inputs[_FEWEST + fewest - 1] = 1


@compiled
def _describe_rules(game: Ints, inputs: Floats) -> None:
    inputs[_RULES] = 1
    inputs[_RULES + 1] = 1 - game[LOW_STRAIGHTS]
    inputs[_RULES + 2] = game[QUAD_BEATS_PAIR]
    inputs[_RULES + 3] = game[TWOS_EACH]
    for offset, field in enumerate((FROZEN, CHOP, TWOS_LEFT, QUADS_LEFT, OUT_ON_TWOS)):
        inputs[_RULES + 4 + offset] = min(max(game[field], 0), LARGEST_TRAINED_PAYMENT) / 20
    inputs[_RULES + 9] = game[OUT_ON_TWOS] != NONE
    inputs[_RULES + 10] = game[FOUL_PAYS_ALL]
    inputs[_RULES + 11] = game[CHOP_CHAIN] == DOUBLE
    inputs[_RULES + 12] = game[CHOP_CHAIN] == LAST
    inputs[_RULES + 13] = game[CHOPS] if game[CHOP_CHAIN] else 0


@compiled
def describe_move(game: Ints, seat: int, move: int, inputs: Floats) -> None:
    """`move` is a set, a pass, or declining in the window."""
    for index in range(SHARED, INPUTS):
        inputs[index] = 0
    hand, cards, top, owner = game[HAND + seat], game[COUNT + seat], game[TOP], game[OWNER]
    unseen = 4 * ONES - game[PLAYED] - hand
    if move == DECLINE:
        owner = game[TURN]
        inputs[_FLAGS] = 1
    else:
        inputs[_FLAGS + 1] = move == PASS
        inputs[_FLAGS + 2] = is_breach(game, move)
        inputs[_FLAGS + 3] = top != NONE and QUADS <= move < STRAIGHTS
    if move < PASS:
        hand, cards, top, owner = hand - CARDS[move], cards - SIZE[move], move, seat
    inputs[_OWNER + (owner - seat) % game[PLAYERS]] = 1
    inputs[_CARDS + cards] = 1
    inputs[_FLAGS + 4] = cards > 0 and copies(hand, TWO) == cards
    _describe_hand(hand, unseen, game[LOW_STRAIGHTS], inputs)
    if top != NONE:
        inputs[_KIND + (top // RANKS if top < STRAIGHTS else min(SIZE[top] + 1, 7))] = 1
        inputs[_RANK + STRENGTH[top]] = 1
        threats = 0
        for higher in range(top + 1, KIND_END[top]):
            threats += holds(unseen, CARDS[higher])
        inputs[_THREATS + min(threats, 5)] = 1
        if move < PASS:
            # Whether the hand could take the round back if this set is beaten.
            own = 0
            for higher in range(top + 1, KIND_END[top]):
                own += holds(hand, CARDS[higher])
            inputs[_THREATS + 6 + min(own, 5)] = 1


@compiled
def _describe_hand(hand: int, unseen: int, low_straights: int, inputs: Floats) -> None:
    for rank in range(RANKS):
        for copy in range(copies(hand, rank)):
            inputs[_HAND + 4 * rank + copy] = 1
    has_run = False
    for run in range(STRAIGHTS, KIND_END[STRAIGHTS]):
        if holds(hand, CARDS[run]) and (low_straights or not IS_LOW[run]):
            inputs[_RUNS + run - STRAIGHTS] = has_run = True

    sets, rest = _ranks_in(hand), hand
    if has_run:
        sets, rest = _fewest_sets(hand, low_straights)
    inputs[_SETS + min(sets, 8)] = 1
    for rank in range(RANKS):
        inputs[_LOOSE + rank] = copies(rest, rank) == 1

    for size in range(1, 3):
        # How many unseen ranks stand above the hand's best single, and its best pair.
        above = 0
        for rank in range(TWO, -1, -1):
            if copies(hand, rank) >= size:
                inputs[_BEST + 6 * (size - 1) + min(above, 5)] = 1
                break
            above += copies(unseen, rank) >= size


@compiled
def _ranks_in(hand: int) -> int:
    return count_bits((hand | hand >> 1 | hand >> 2) & ONES)


@compiled
def _fewest_sets(hand: int, low_straights: int) -> tuple[int, int]:
    """With up to two straights: the fewest sets, and the cards outside those straights."""
    fewest, best_rest = _ranks_in(hand), hand
    for first in range(STRAIGHTS, PASS):
        if holds(hand, CARDS[first]) and (low_straights or not IS_LOW[first]):
            rest = hand - CARDS[first]
            if 1 + _ranks_in(rest) < fewest:
                fewest, best_rest = 1 + _ranks_in(rest), rest
            for second in range(STRAIGHTS, first + 1):
                if holds(rest, CARDS[second]) and (low_straights or not IS_LOW[second]):
                    sets = 2 + _ranks_in(rest - CARDS[second])
                    if sets < fewest:
                        fewest, best_rest = sets, rest - CARDS[second]
    return fewest, best_rest
