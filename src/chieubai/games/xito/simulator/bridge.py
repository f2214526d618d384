"""From a seat's view to the simulator's array, and from its moves back."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from chieubai.bots.compiled import Ints
from chieubai.cards import Card
from chieubai.games.moves import Move
from chieubai.games.xito.hands import RANK
from chieubai.games.xito.rules import DECKS, HAND_SIZE, SUIT_ORDERS, XiToRules
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.view import XiToView


@cache
def card_codes(deck: int, suits: str) -> dict[Card, int]:
    cards = sorted(DECKS[deck], key=lambda card: (RANK[card], SUIT_ORDERS[suits].index(card[1])))
    return {card: code for code, card in enumerate(cards)}


def code_of(move: Move) -> int:
    return sim.FOLD if move.verb == "fold" else move.chips


def move_for(code: int, view: XiToView) -> Move:
    if code == sim.FOLD:
        return Move("fold")
    verbs = ("raise", "call") if view.price else ("bet", "check")
    return Move(verbs[0], chips=int(code)) if code else Move(verbs[1])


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


def opening_of(view: XiToView) -> tuple[Ints, Ints]:
    """The game as it began, with 0 for each card that the seat has not seen, and its moves."""
    game = new_game([seat.stack + seat.committed for seat in view.seats], view.rules, view.stake)
    codes = card_codes(view.rules.deck, view.rules.suits)
    for number, seat in enumerate(view.seats):
        start, cards = sim.HANDS + number * HAND_SIZE, (*seat.down, *seat.up)
        game[start : start + len(cards)] = [codes.get(card, 0) for card in cards]
    sim.begin(game)
    moves = [
        sim.FOLD if event.kind == "fold" else event.chips * (event.kind != "call")
        for event in view.log
        if event.kind in ("fold", "check", "call", "bet", "raise")
    ]
    return game, np.array(moves, np.int64)


def game_from(view: XiToView) -> Ints:
    game, moves = opening_of(view)
    for move in moves:
        sim.play(game, move)
    return game
