"""Seeded games under random house rules, often with short stacks."""

from chieubai import Move, SamLoc, XiTo
from chieubai.cards import DECK


def samloc_setup(rng):
    players, stake = rng.randint(2, 4), rng.choice((1, 7, 1000))
    choices = {
        "low_straights": rng.random() < 0.5,
        "quad_beats_pair_of_twos": True,
        "frozen": rng.randint(10, 100),
        "failed_sam_pays": "table",
        "twos_left_each": True,
        "fee_percent": rng.randint(0, 100),
        "instant_win": True,
    } | {key: rng.randint(0, 100) for key in ("chop", "sam", "twos_left", "quads_left")}
    # A deck rich in a few ranks makes four of a kinds and 2s common.
    deck = DECK if rng.random() < 0.5 else DECK[: players * 10 + 4]
    stacks = [rng.randint(0, rng.choice((10, 300)) * stake) for _ in range(players)]
    return {
        "hands": SamLoc.cut_into_hands(rng.sample(deck, players * 10), players),
        "stake": stake,
        "stacks": stacks if rng.random() < 0.8 else None,
        "first": rng.randrange(players),
        "rules": {key: value for key, value in choices.items() if rng.random() < 0.5},
    }


def xito_setup(rng):
    players, stake = rng.randint(2, 6), rng.choice((1, 2, 10))
    choices = {
        "min_bet": rng.randint(1, 3 * stake),
        "limit": rng.randint(3 * stake, 12 * stake),
        "max_raises": rng.randint(0, 3),
        "checking": True,
        "choose_upcard": True,
        "low_straight": True,
        "ties": "suit",
    }
    return {
        "hands": XiTo.cut_into_hands(rng.sample(XiTo.deck, players * 5), players),
        "stake": stake,
        "stacks": [rng.randint(stake, rng.choice((2, 15, 200)) * stake) for _ in range(players)],
        "rules": {key: value for key, value in choices.items() if rng.random() < 0.5},
    }


SETUPS = {SamLoc: samloc_setup, XiTo: xito_setup}

_WEIGHTS = {"declare": 0.05, "fold": 0.15, "raise": 0.5}


def random_move(moves, rng):
    """Rarely a move that cuts the game short."""
    (move,) = rng.choices(moves, [_WEIGHTS.get(move.verb, 1) for move in moves])
    return move.sized(rng.randint(move.chips, move.max_chips)) if move.chips else move


def turns(game, rng):
    """Yield each seat that is about to act, then make a random move for it."""
    while game.to_act:
        seat = rng.choice(game.to_act)
        yield seat
        game.apply(seat, random_move(game.legal_moves(seat), rng))


def twin_of(game, setup, viewer, rng):
    """The same game, with the cards that are hidden from the viewer shuffled among themselves."""
    seen = game.seen_by(viewer)
    hidden = [card for card in game.deck if card not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    hands = [[swap.get(card, card) for card in hand] for hand in game.hands]
    twin = type(game)(**setup | {"hands": hands})
    if twin.is_over and (game.moves or not game.is_over):
        return None  # The swap dealt an instant win.
    for seat, move in game.moves:
        twin.apply(seat, Move(move.verb, tuple(swap.get(c, c) for c in move.cards), move.chips))
    return twin
