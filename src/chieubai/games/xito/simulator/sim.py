"""The rules, from the first up card on, with a game held in one array of integers.

A card is its place in the table's deck, weakest first, so the order of suits needs no field. A move
is `FOLD`, or the chips that it adds above the price: 0 to check or call.
"""

from typing import Final

import numpy as np

from chieubai.bot_kit.compiled import Ints, Rng, below, compiled, draw
from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.simulator.hands import value_of
from chieubai.games.xito.strategy.positions import FOLD

SEATS: Final = 6
NONE: Final = -1
NO_LIMIT: Final = 2**40

# One field a seat. `UP` is the up cards as bits.
STACK, BET, COMMITTED, ACTED_AT, UP, NET = range(0, 6 * SEATS, SEATS)
HANDS: Final = 6 * SEATS
_TABLE: Final = HANDS + SEATS * HAND_SIZE
PLAYERS, TURN, STILL_IN, STREET, PRICE, RAISES, RAISER, POT = range(_TABLE, _TABLE + 8)
STAKE, MIN_BET, LIMIT, MAX_RAISES, CHECKING, LOW_STRAIGHT, TIES_BY_SUIT, DECK, FIELDS = range(
    _TABLE + 8, _TABLE + 17
)


@compiled
def new_pool(game: Ints) -> Ints:
    return np.arange(game[DECK])


@compiled
def shuffle(game: Ints, pool: Ints, rng: Rng) -> None:
    for index in range(game[PLAYERS] * HAND_SIZE):
        game[HANDS + index] = draw(rng, pool, index, len(pool))


@compiled
def begin(game: Ints) -> None:
    """Ante and deal, given `HANDS` and each `STACK` before the game."""
    players = game[PLAYERS]
    for seat in range(players):
        game[STACK + seat] -= game[STAKE]
        game[COMMITTED + seat] = game[STAKE]
        game[UP + seat] = game[NET + seat] = game[BET + seat] = 0
    game[STILL_IN], game[STREET], game[POT] = (1 << players) - 1, 1, players * game[STAKE]
    _deal_on(game)


@compiled
def is_in(game: Ints, seat: int) -> bool:
    return bool(game[STILL_IN] >> seat & 1)


@compiled
def down_card(game: Ints, seat: int) -> int:
    return int(game[HANDS + seat * HAND_SIZE])


@compiled
def value(game: Ints, cards: int) -> int:
    return value_of(cards, game[DECK], game[LOW_STRAIGHT], game[TIES_BY_SUIT])


@compiled
def to_call(game: Ints) -> int:
    seat = game[TURN]
    return int(min(game[PRICE] - game[BET + seat], game[STACK + seat]))


@compiled
def may_stay(game: Ints) -> bool:
    """Whether a move of 0 is legal."""
    return bool(game[PRICE] or game[CHECKING])


@compiled
def raise_range(game: Ints) -> tuple[int, int]:
    """The least and the most that may be added above the price; (0, 0) if nothing may."""
    seat, price = game[TURN], game[PRICE]
    spare, acted_at = game[STACK + seat] + game[BET + seat] - price, game[ACTED_AT + seat]
    has_target = False
    for other in range(game[PLAYERS]):
        if other != seat and is_in(game, other):
            has_target |= game[STACK + other] + game[BET + other] > price
    is_capped = price > 0 and game[RAISES] >= game[MAX_RAISES]
    is_closed = acted_at != NONE and price - acted_at < game[MIN_BET]
    if spare <= 0 or is_capped or is_closed or not has_target:
        return 0, 0
    return min(game[MIN_BET], spare), min(game[LIMIT], spare)


@compiled
def play(game: Ints, move: int) -> None:
    """Make a legal move. `TURN` is `NONE` once the game is over."""
    seat = game[TURN]
    if move == FOLD:
        game[STILL_IN] ^= 1 << seat
        if not game[STILL_IN] & (game[STILL_IN] - 1):
            _pay_out(game)
            return
    else:
        chips = to_call(game) + move
        game[STACK + seat] -= chips
        game[BET + seat] += chips
        game[COMMITTED + seat] += chips
        game[POT] += chips
        if move:
            game[RAISES] += game[PRICE] > 0
            game[PRICE] += move
            game[RAISER] = seat
        game[ACTED_AT + seat] = game[PRICE]
    game[TURN] = _next_to_act(game, seat + 1)
    if game[TURN] == NONE:
        _return_uncalled(game)
        _deal_on(game)


@compiled
def _next_to_act(game: Ints, start: int) -> int:
    players, found, with_chips, last = game[PLAYERS], NONE, 0, 0
    for step in range(players):
        seat = start + step - (players if start + step >= players else 0)
        if is_in(game, seat) and game[STACK + seat]:
            with_chips, last = with_chips + 1, seat
            if found == NONE and game[ACTED_AT + seat] != game[PRICE]:
                found = seat
    return NONE if with_chips == 1 and game[BET + last] == game[PRICE] else found


@compiled
def _return_uncalled(game: Ints) -> None:
    if game[PRICE]:
        raiser, called = game[RAISER], 0
        for seat in range(game[PLAYERS]):
            if seat != raiser:
                called = max(called, game[BET + seat])
        game[STACK + raiser] += game[PRICE] - called
        game[COMMITTED + raiser] -= game[PRICE] - called
        game[POT] -= game[PRICE] - called


@compiled
def _deal_on(game: Ints) -> None:
    game[PRICE], game[RAISES], game[RAISER] = 0, 0, NONE
    for seat in range(game[PLAYERS]):
        game[BET + seat], game[ACTED_AT + seat] = 0, NONE
    while game[STREET] < HAND_SIZE:
        best, opener = -1, 0
        for seat in range(game[PLAYERS]):
            if is_in(game, seat):
                game[UP + seat] |= 1 << game[HANDS + seat * HAND_SIZE + game[STREET]]
                showing = value(game, game[UP + seat])
                if showing > best:
                    best, opener = showing, seat
        game[STREET] += 1
        game[TURN] = _next_to_act(game, opener)
        if game[TURN] != NONE:
            return
    _pay_out(game)


@compiled
def _pay_out(game: Ints) -> None:
    """From the best hand down, each takes from every seat up to what it put in itself."""
    players, unpaid, floor = game[PLAYERS], game[STILL_IN], 0
    for seat in range(players):
        game[NET + seat] = -game[COMMITTED + seat]
    while unpaid:
        best, winner = -1, 0
        for seat in range(players):
            if unpaid >> seat & 1:
                hand = value(game, game[UP + seat] | 1 << down_card(game, seat))
                if hand > best:
                    best, winner = hand, seat
        ceiling = game[COMMITTED + winner]
        for seat in range(players):
            game[NET + winner] += max(min(game[COMMITTED + seat], ceiling) - floor, 0)
            if game[COMMITTED + seat] <= ceiling:
                unpaid &= ~(1 << seat)
        floor = ceiling
    game[TURN] = NONE


@compiled
def random_move(game: Ints, rng: Rng) -> int:
    """The `random` baseline."""
    least, most = raise_range(game)
    choice = below(rng, 1 + may_stay(game) + (most > 0))
    if choice == 0:
        return FOLD
    return 0 if choice == 1 and may_stay(game) else least + below(rng, most - least + 1)


@compiled
def play_at_random(game: Ints, stack: int, games: int, rng: Rng) -> int:
    """Deal and play games, and return the decisions made."""
    pool, decisions = new_pool(game), 0
    for _ in range(games):
        shuffle(game, pool, rng)
        for seat in range(game[PLAYERS]):
            game[STACK + seat] = stack
        begin(game)
        while game[TURN] != NONE:
            play(game, random_move(game, rng))
            decisions += 1
    return decisions
