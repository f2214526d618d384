"""A seat's chance at a showdown, from the cards that it can see."""

import numpy as np

from chieubai.bot_kit.compiled import Ints, Rng, compiled, draw
from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.simulator import sim


@compiled
def unseen_by(game: Ints, seat: int) -> Ints:
    seen, size, cards = 1 << sim.down_card(game, seat), 0, np.zeros(game[sim.DECK] + 1, np.int64)
    for other in range(game[sim.PLAYERS]):
        seen |= game[sim.UP + other]
    for card in range(game[sim.DECK]):
        cards[size] = card
        size += not seen >> card & 1
    return cards[:size]


@compiled
def showdown_chance(game: Ints, seat: int, deals: int, rng: Rng) -> float:
    """Against all still in, with the unseen cards at random."""
    pool, wins = unseen_by(game, seat), 0
    for _ in range(deals):
        taken, best, winner = 0, -1, seat
        for each in range(game[sim.PLAYERS]):
            if sim.is_in(game, each):
                cards = game[sim.UP + each] | (each == seat) << sim.down_card(game, seat)
                for _ in range(HAND_SIZE - game[sim.STREET] + (each != seat)):
                    cards |= 1 << draw(rng, pool, taken, len(pool))
                    taken += 1
                value = sim.value(game, cards)
                if value > best:
                    best, winner = value, each
        wins += winner == seat
    return wins / deals
