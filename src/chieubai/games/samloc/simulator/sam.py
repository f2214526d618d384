"""The chance that a sâm holds, and the way to play it."""

from typing import Final

import numpy as np

from chieubai.bots.compiled import Ints, Rng, compiled, count_bits
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.guessing import guess_hands, unseen_pool

_WORDS: Final = 32
_DEALS_A_WORD: Final = 62
GUESSES: Final = _WORDS * _DEALS_A_WORD


@compiled
def plan_sam(game: Ints, seat: int, lead: int, passes: Ints, rng: Rng) -> tuple[float, int]:
    """The best chance of going out unbeaten, and the set to lead for it, unless that is given.

    Every set but the last must get past all opponents, in whatever order. So each set gets a
    bit for each guessed deal that it survives, and the search is over ways to split the hand.
    """
    moves = np.empty(sim.MOVES, np.int64)
    count = sim.list_leads(game[sim.HAND + seat], game[sim.LOW_STRAIGHTS], moves)
    survives = _survivals(game, seat, moves[:count], passes, rng)

    # Depth-first: `chosen[depth]` is the next set to try, and `alive` the deals survived so far.
    chosen, hands = np.zeros(12, np.int64), np.zeros(12, np.int64)
    alive = np.zeros((12, _WORDS), np.int64)
    for word in range(_WORDS):
        alive[0, word] = (1 << _DEALS_A_WORD) - 1
    hands[0] = game[sim.HAND + seat]
    for index in range(count):
        if sim.CARDS[moves[index]] == hands[0] and lead in (sim.NONE, moves[index]):
            return 0.0 if sim.IS_ALL_TWOS[moves[index]] else 1.0, int(moves[index])

    best, is_given, depth = -1, lead != sim.NONE, 0
    found = moves[count - 1]
    while depth >= 0:
        index = chosen[depth]
        if index == count:
            depth -= 1
            continue
        chosen[depth] += 1
        is_barred = is_given and depth == 0 and moves[index] != lead
        if is_barred or not sim.holds(hands[depth], sim.CARDS[moves[index]]):
            continue
        survived = 0
        for word in range(_WORDS):
            alive[depth + 1, word] = alive[depth, word] & survives[index, word]
            survived += count_bits(alive[depth + 1, word])
        if survived <= best:
            continue
        rest = hands[depth] - sim.CARDS[moves[index]]
        if _is_last_set(rest, moves[:count]):
            best, found = survived, moves[_longest_chosen(chosen, depth, moves)]
        elif rest:
            depth += 1
            hands[depth], chosen[depth] = rest, 0 if is_given and depth == 1 else index
    return max(best, 0) / GUESSES, int(lead if is_given else found)


@compiled
def _survivals(game: Ints, seat: int, moves: Ints, passes: Ints, rng: Rng) -> Ints:
    survives = np.zeros((len(moves), _WORDS), np.int64)
    world, pool, scratch = game.copy(), unseen_pool(game, seat), np.empty(sim.MOVES, np.int64)
    for deal in range(GUESSES):
        guess_hands(world, seat, pool, passes, rng, scratch)
        for index in range(len(moves)):
            beaten = 0
            for other in range(game[sim.PLAYERS]):
                if other != seat and not beaten:
                    hand = world[sim.HAND + other]
                    beaten = sim.list_answers(
                        hand, moves[index], game[sim.QUAD_BEATS_PAIR], scratch
                    )
            if not beaten:
                survives[index, deal // _DEALS_A_WORD] |= 1 << deal % _DEALS_A_WORD
    return survives


@compiled
def _is_last_set(cards: int, moves: Ints) -> bool:
    found = False
    for move in moves:
        found |= sim.CARDS[move] == cards and not sim.IS_ALL_TWOS[move]
    return found


@compiled
def _longest_chosen(chosen: Ints, depth: int, moves: Ints) -> int:
    longest = chosen[0] - 1
    for level in range(1, depth + 1):
        if sim.SIZE[moves[chosen[level] - 1]] > sim.SIZE[moves[longest]]:
            longest = chosen[level] - 1
    return int(longest)
