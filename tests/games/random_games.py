"""Seeded games under random house rules, often with short stacks."""

from chieubai import Move, SamLoc, XiTo
from chieubai.cards import DECK, RANKS, SUITS


def samloc_rules(rng):
    choices = {
        "low_straights": rng.random() < 0.5,
        "quad_beats_pair_of_twos": True,
        "frozen": rng.randint(10, 100),
        "failed_sam_pays": "table",
        "twos_left_each": True,
        "fee_percent": rng.randint(0, 100),
        "instant_win": True,
        "chop_chain": rng.choice(("double", "last")),
        "foul_pays": "everything",
        "out_on_twos": rng.choice((0, 3, 100)),
        "sam_priority": "order",
        "first_lead": "lowest",
    } | {key: rng.randint(0, 100) for key in ("chop", "sam", "twos_left", "quads_left")}
    return _some_of(choices, SamLoc, rng)


def xito_rules(rng, players, stake):
    choices = {
        "min_bet": rng.randint(1, 3 * stake),
        "limit": rng.randint(3 * stake, 12 * stake),
        "max_raises": rng.randint(0, 3),
        "checking": True,
        "choose_upcard": True,
        "low_straight": True,
        "ties": "suit",
        "suits": "hearts",
        "deck": rng.choice((28, 52)) if players < 6 else 52,
    }
    return _some_of(choices, XiTo, rng)


def random_rules(name, rng, players, stake):
    return samloc_rules(rng) if name == "samloc" else xito_rules(rng, players, stake)


def _some_of(choices, kind, rng):
    assert set(choices) == set(kind.rules_type.__struct_fields__), "a house rule is never drawn"
    return {key: value for key, value in choices.items() if rng.random() < 0.5}


def samloc_setup(rng):
    players, stake = rng.randint(2, 5), rng.choice((1, 7, 1000))
    # A deck rich in a few ranks makes four of a kinds and 2s common.
    deck = DECK if rng.random() < 0.5 else DECK[: players * 10 + 4]
    cards = rng.sample(deck, players * 10)
    if rng.random() < 0.15:
        cards = _with_a_quad_each(players, rng)
    stacks = [rng.randint(0, rng.choice((10, 300)) * stake) for _ in range(players)]
    return {
        "hands": SamLoc.cut_into_hands(cards, players),
        "stake": stake,
        "stacks": stacks if rng.random() < 0.8 else None,
        "first": rng.randrange(players),
        "rules": samloc_rules(rng),
    }


def _with_a_quad_each(players, rng):
    """Chains of chặt would hardly ever come by chance."""
    ranks = rng.sample(RANKS, players)
    rest = rng.sample([card for card in DECK if card[0] not in ranks], 6 * players)
    quads = [[rank + suit for suit in SUITS] for rank in ranks]
    return [card for seat, quad in enumerate(quads) for card in quad + rest[seat::players]]


def xito_setup(rng):
    players, stake = rng.randint(2, 6), rng.choice((1, 2, 10))
    rules = xito_rules(rng, players, stake)
    return {
        "hands": XiTo.draw_hands(players, rng, rules),
        "stake": stake,
        "stacks": [rng.randint(stake, rng.choice((2, 15, 200)) * stake) for _ in range(players)],
        "rules": rules,
    }


SETUPS = {SamLoc: samloc_setup, XiTo: xito_setup}

_WEIGHTS = {"declare": 0.05, "fold": 0.15, "raise": 0.5}


def random_move(moves, rng):
    """Rarely a move that cuts the game short, and gladly four of a kind."""
    weights = [5 if _is_quad(move) else _WEIGHTS.get(move.verb, 1) for move in moves]
    (move,) = rng.choices(moves, weights)
    return move.sized(rng.randint(move.chips, move.max_chips)) if move.chips else move


def _is_quad(move):
    return len(move.cards) == 4 and move.cards[0][0] == move.cards[3][0]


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
