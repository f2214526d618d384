"""From a seat's view to the simulator's array, and from its moves back."""

from collections.abc import Iterable
from random import Random
from typing import Final

import numpy as np
from numpy.random import default_rng

from chieubai.bot_kit.compiled import Ints
from chieubai.cards import Card
from chieubai.contract.moves import Move
from chieubai.games.samloc.rules import SamLocRules
from chieubai.games.samloc.sets import RANK, SETS
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.guessing import guess_hands
from chieubai.games.samloc.view import SamLocView

_ENDLESS: Final = 2**60
_BY_CARDS: Final = {int(sim.CARDS[index]): index for index in range(len(SETS))}
_BY_VERB: Final = {"pass": sim.PASS, "declare": sim.DECLARE, "decline": sim.DECLINE}
_CHAINS: Final = {"separate": sim.SEPARATE, "double": sim.DOUBLE, "last": sim.LAST}


def pack(cards: Iterable[Card]) -> int:
    return sum(1 << 4 * RANK[card] for card in cards)


def code_of(move: Move) -> int:
    return _BY_CARDS[pack(move.cards)] if move.cards else _BY_VERB[move.verb]


def new_game(players: int, rules: SamLocRules, stake: int = 1) -> Ints:
    """A game with nothing dealt, in which nobody runs short."""
    game = np.zeros(sim.FIELDS, np.int64)
    game[sim.PLAYERS] = players
    game[sim.STACK : sim.STACK + players] = _ENDLESS
    game[sim.STAKE :] = (
        stake,
        rules.low_straights,
        rules.quad_beats_pair_of_twos,
        rules.frozen,
        rules.chop,
        rules.sam,
        rules.failed_sam_pays == "table",
        rules.twos_left,
        rules.twos_left_each,
        rules.quads_left,
        rules.fee_percent,
        _CHAINS[rules.chop_chain],
        rules.foul_pays == "everything",
        sim.NONE if rules.out_on_twos is None else rules.out_on_twos,
        rules.sam_priority == "order",
    )
    return game


def game_from(view: SamLocView) -> Ints:
    """The game as the view has it, with the other hands empty and each `NET` at zero."""
    assert view.seat is not None
    players = len(view.counts)
    game = new_game(players, view.rules, view.stake)
    game[sim.HAND + view.seat] = pack(view.hand)
    game[sim.COUNT : sim.COUNT + players] = view.counts
    if view.stacks is not None:
        game[sim.STACK : sim.STACK + players] = view.stacks
    game[sim.PASSED_SINGLE : sim.PASSED_PAIR + sim.SEATS] = sim.RANKS
    game[[sim.TOP, sim.OWNER, sim.BREACHER, sim.WINNER]] = sim.NONE
    game[sim.DECLARER] = sim.NONE if view.declarer is None else view.declarer
    game[sim.PLAYED] = pack(card for event in view.log for card in event.cards)
    if view.phase == "window":
        game[sim.WAITING], game[sim.TURN] = sum(1 << seat for seat in view.to_act), view.first
        return game
    game[sim.TURN] = view.to_act[0]
    if view.last_played and not view.is_lead:
        game[sim.TOP] = _BY_CARDS[pack(view.last_played.cards)]
        game[sim.OWNER] = view.last_played.seat
        game[sim.PASSED] = sum(1 << seat for seat in view.passed)
        _recall_chops(view, game)
    for seat, top, _ in passes_in(view):
        if top < 2 * sim.RANKS:
            memory = (sim.PASSED_SINGLE if top < sim.RANKS else sim.PASSED_PAIR) + seat
            game[memory] = min(game[memory], sim.STRENGTH[top])
    return game


def guess_deals(view: SamLocView, deals: int, rng: Random) -> Ints:
    """Hands that fit the view, a row a seat and a column a deal."""
    assert view.seat is not None
    generator = default_rng(rng.getrandbits(64))
    return guess_hands(game_from(view), view.seat, passes_in(view), deals, generator)


def _recall_chops(view: SamLocView, game: Ints) -> None:
    for event in view.log:
        if event.kind == "lead":
            game[sim.CHOPS] = 0
        elif event.kind == "chop":
            game[sim.CHOPS] += 1
            game[sim.CHOP_VICTIM], game[sim.CHOP_CHIPS] = event.victim or 0, event.chips


def passes_in(view: SamLocView) -> Ints:
    """A row for each pass: the seat, the set passed on, and the cards that it has played since."""
    rows: list[list[int]] = []
    top = sim.NONE
    for event in view.log:
        if event.kind == "pass":
            rows.append([event.seat, top, 0])
        elif event.cards:
            cards = pack(event.cards)
            top = _BY_CARDS[cards]
            for row in rows:
                row[2] += cards * (row[0] == event.seat)
    return np.array(rows, np.int64).reshape(-1, 3)
