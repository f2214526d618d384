"""From a seat's view to the simulator's array."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from chieubai.bot_kit.compiled import Ints
from chieubai.cards import Card
from chieubai.games.xito.hands import RANK
from chieubai.games.xito.rules import DECKS, HAND_SIZE, SUIT_ORDERS, XiToRules
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.strategy.reading import steps_in
from chieubai.games.xito.view import XiToView


@cache
def card_codes(deck: int, suits: str) -> dict[Card, int]:
    cards = sorted(DECKS[deck], key=lambda card: (RANK[card], SUIT_ORDERS[suits].index(card[1])))
    return {card: code for code, card in enumerate(cards)}


def new_game(stacks: Sequence[int], rules: XiToRules, stake: int) -> Ints:
    """A game that is ready for `shuffle` and `begin`."""
    game = np.zeros(sim.FIELDS, np.int64)
    game[sim.PLAYERS] = len(stacks)
    game[sim.STACK : sim.STACK + len(stacks)] = stacks
    game[sim.STAKE :] = (
        stake,
        rules.min_bet,
        rules.limit,
        sim.NO_LIMIT if rules.max_raises is None else rules.max_raises,
        rules.checking,
        rules.low_straight,
        rules.ties == "suit",
        rules.deck,
    )
    return game


def game_from(view: XiToView) -> Ints:
    """With 0 for each card that the seat has not seen."""
    game = new_game([seat.stack + seat.committed for seat in view.seats], view.rules, view.stake)
    codes = card_codes(view.rules.deck, view.rules.suits)
    for number, seat in enumerate(view.seats):
        start, cards = sim.HANDS + number * HAND_SIZE, (*seat.down, *seat.up)
        game[start : start + len(cards)] = [codes.get(card, 0) for card in cards]
    sim.begin(game)
    for step in steps_in(view):
        if isinstance(step, int):
            sim.play(game, step)
    return game
