"""A seat's chances at a showdown, from the cards that it can see."""

from typing import Final

import numpy as np

from chieubai.bots.compiled import Ints, Rng, below, compiled, count_bits, draw
from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.hands import MOST_CARDS

DEALS_A_WORD: Final = 62
ANY, STRONG, APPARENT, OUTLOOKS = range(4)
"""The seat's hand against any down card; against the best of three down cards; and its up cards
with any down card against any, which is how it looks to the others."""


def new_duels(words: int) -> Ints:
    """By outlook and opponent, a bit for each guessed deal in which the seat's hand is better."""
    return np.zeros((OUTLOOKS, sim.SEATS, words), np.int64)


@compiled
def new_card_buffer() -> Ints:
    """A `pool` for the functions here."""
    return np.zeros(MOST_CARDS + 1, np.int64)


@compiled
def fill_unseen(game: Ints, seat: int, pool: Ints) -> int:
    seen, size = 1 << sim.down_card(game, seat), 0
    for other in range(game[sim.PLAYERS]):
        seen |= game[sim.UP + other]
    for card in range(game[sim.DECK]):
        pool[size] = card
        size += not seen >> card & 1
    return size


@compiled
def fight_duels(game: Ints, seat: int, duels: Ints, pool: Ints, rng: Rng) -> None:
    """Against each opponent who was dealt this round's card."""
    size, to_come = fill_unseen(game, seat, pool), HAND_SIZE - game[sim.STREET]
    down = 1 << sim.down_card(game, seat)
    for word in range(duels.shape[2]):
        for other in range(game[sim.PLAYERS]):
            duels[ANY, other, word] = duels[STRONG, other, word] = duels[APPARENT, other, word] = 0
        for deal in range(DEALS_A_WORD):
            own = game[sim.UP + seat]
            for taken in range(to_come):
                own |= 1 << draw(rng, pool, taken, size)
            mine = sim.value(game, own | down)
            apparent = sim.value(game, own | 1 << pool[to_come + below(rng, size - to_come)])
            taken = to_come
            for other in range(game[sim.PLAYERS]):
                if other == seat or game[sim.DEALT + other] < game[sim.STREET]:
                    continue
                showing = ups = game[sim.UP + other]
                for _ in range(to_come):
                    ups |= 1 << draw(rng, pool, taken, size)
                    taken += 1
                any_down = 1 << draw(rng, pool, taken, size)
                strong_down, strength = any_down, sim.value(game, showing | any_down)
                for _ in range(2):
                    card = 1 << pool[taken + below(rng, size - taken)]
                    with_card = sim.value(game, showing | card)
                    if with_card > strength:
                        strong_down, strength = card, with_card
                taken += 1
                theirs = sim.value(game, ups | any_down)
                duels[ANY, other, word] |= (mine > theirs) << deal
                duels[APPARENT, other, word] |= (apparent > theirs) << deal
                duels[STRONG, other, word] |= (mine > sim.value(game, ups | strong_down)) << deal


@compiled
def chance(duels: Ints, outlook: int, opponents: int) -> float:
    """Of beating all the `opponents`, a bit a seat."""
    wins = 0
    for word in range(duels.shape[2]):
        alive = (1 << DEALS_A_WORD) - 1
        for other in range(sim.SEATS):
            if opponents >> other & 1:
                alive &= duels[outlook, other, word]
        wins += count_bits(alive)
    return float(wins / (duels.shape[2] * DEALS_A_WORD))
