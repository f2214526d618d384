"""Short ways to write a game."""

import copy
from collections import Counter

import pytest

from chieubai import IllegalMoveError, Move, SamLoc, XiTo
from chieubai.cards import RANKS, SUITS

XITO_HANDS = (
    "As Ah Ad Ac 7c",
    "Ks Kh Kd Kc 7d",
    "Qs Qh Qd Qc 7h",
    "Js Jh Jd Jc 7s",
)
"""Seat 0 always shows and holds the best cards, then seat 1, and so on."""


def with_suits(hands):
    """Hands written as ranks, such as `33456789TJ`, with mixed suits from one deck."""
    used = Counter()

    def card(rank):
        used[rank] += 1
        return rank + SUITS[(used[rank] + RANKS.index(rank)) % 4]

    return [[card(rank) for rank in hand] for hand in hands]


def samloc(hands, script="", *, declarer=None, stake=1, stacks=None, first=0, **rules):
    """Close the sâm window, then play each word of `script` in turn; `-` passes."""
    game = SamLoc(with_suits(hands), stake=stake, stacks=stacks, first=first, rules=rules)
    if declarer is not None:
        game.apply(declarer, "declare")
    while game.in_window:
        game.apply(game.to_act[0], "decline")
    for word in script.split():
        game.apply(game.to_act[0], samloc_move(game, word))
    return game


def samloc_move(game, word):
    if word == "-":
        return Move("pass")
    held, cards = list(game.view(game.to_act[0]).hand), []
    for rank in word:
        cards.append(next(card for card in held if card[0] == rank))
        held.remove(cards[-1])
    return Move("play", tuple(cards))


def word_for(move):
    return "".join(card[0] for card in move.cards) or "-"


def xito(stacks, script="", *, hands=XITO_HANDS, stake=10, **rules):
    """Make each of the comma-separated moves of `script` in turn."""
    game = XiTo(hands[: len(stacks)], stake=stake, stacks=stacks, rules=rules)
    for move in filter(None, script.split(",")):
        game.apply(game.to_act[0], move)
    return game


def drawing_dead(bet):
    """Seat 1 faces a bet in the last round, and cannot beat even the cards that it sees."""
    hands = ("As Ah Ad Ac 7c", "8s Kh Qd 9c 7d")
    return xito([2000, 2000], "bet 11, call, " * 3 + bet, hands=hands)


def paid(game):
    return [(each.payer, each.payee, each.chips, each.reason) for each in game.payments]


def everything(game):
    """All that can be asked of a game."""
    views = [game.view(seat) for seat in (None, *range(game.players))]
    return views, copy.copy(game.moves), game.payments


def refusal(game, move, seat=None):
    """The code and message for an illegal move, which must have changed nothing."""
    before = everything(game)
    with pytest.raises(IllegalMoveError) as caught:
        game.apply(game.to_act[0] if seat is None else seat, move)
    assert everything(game) == before
    return f"{caught.value.code}: {caught.value}"
