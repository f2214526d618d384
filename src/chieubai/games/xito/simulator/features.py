"""What the network is told. It reads one down card and public fields, nothing else."""

from math import log
from typing import Final

from chieubai.bots.compiled import Floats, Ints, clear, compiled
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.equity import ANY, APPARENT, STRONG, chance
from chieubai.games.xito.simulator.hands import KIND_SHIFT

INPUTS: Final = 136


@compiled
def _put_graded(inputs: Floats, at: int, width: int, share: float) -> int:
    """Spread a share of 0 to 1 over its two nearest inputs of `width`, and return the next."""
    place = min(max(share, 0.0), 0.9999) * (width - 1)
    lower = int(place)
    inputs[at + lower], inputs[at + lower + 1] = 1 - (place - lower), place - lower
    return at + width


@compiled
def _put_choice(inputs: Floats, at: int, width: int, choice: int) -> int:
    inputs[at + min(choice, width - 1)] = 1
    return at + width


@compiled
def _put(inputs: Floats, at: int, value: float) -> int:
    inputs[at] = value
    return at + 1


@compiled
def _log_share(amount: float, unit: float, widest: float) -> float:
    """0 where the amount is `widest` times less than the unit, and 1 where it is that much more."""
    return 0.5 + 0.5 * log(max(amount, 1e-3) / unit) / log(widest)


@compiled
def describe(game: Ints, duels: Ints, inputs: Floats) -> None:
    clear(inputs)
    seat, cost, price = game[sim.TURN], sim.to_call(game), game[sim.PRICE]
    opponents, reach = game[sim.STILL_IN] ^ 1 << seat, game[sim.COMMITTED + seat] + cost
    pot, count, behind, all_in, deepest = 0, 0, 0, 0, 0
    pushed_now, pushed_before, pushed_ever, best_showing, keenest = 0, 0, 0, 0, 0
    for other in range(game[sim.PLAYERS]):
        # A short stack plays only for what it can match.
        pot += min(game[sim.COMMITTED + other], reach)
        if opponents >> other & 1:
            count += 1
            all_in += not game[sim.STACK + other]
            behind += game[sim.STACK + other] > 0 and game[sim.ACTED_AT + other] != price
            deepest = max(deepest, game[sim.STACK + other] + game[sim.BET + other] - price)
            pushed_now = max(pushed_now, game[sim.PUSHED_NOW + other])
            pushed_before = max(pushed_before, game[sim.PUSHED_BEFORE + other])
            best_showing = max(best_showing, sim.value(game, game[sim.UP + other]))
            if game[sim.PUSHED_EVER + other] >= pushed_ever:
                pushed_ever, keenest = game[sim.PUSHED_EVER + other], other
    threat = 1 << (keenest if game[sim.RAISER] == sim.NONE else game[sim.RAISER])
    own = sim.value(game, game[sim.UP + seat] | 1 << sim.down_card(game, seat))
    showing = sim.value(game, game[sim.UP + seat])
    against_any, against_strong = chance(duels, ANY, opponents), chance(duels, STRONG, opponents)
    apparent, whole_pot = chance(duels, APPARENT, opponents), pot + cost
    spare = min(game[sim.STACK + seat] - cost, deepest)

    at = _put(inputs, 0, 1.0)
    at = _put_graded(inputs, at, 12, against_any)
    at = _put_graded(inputs, at, 12, against_strong)
    at = _put_graded(inputs, at, 7, apparent)
    at = _put_graded(inputs, at, 6, chance(duels, ANY, threat & opponents))
    at = _put_graded(inputs, at, 6, chance(duels, STRONG, threat & opponents))
    at = _put(inputs, at, 2 * against_any)
    at = _put(inputs, at, 2 * against_strong)
    at = _put(inputs, at, 3 * max(against_any - apparent, 0))
    at = _put(inputs, at, 3 * max(apparent - against_any, 0))
    at = _put(inputs, at, 3 * max(against_any - cost / whole_pot, 0))
    at = _put(inputs, at, 3 * max(against_strong - cost / whole_pot, 0))
    at = _put_choice(inputs, at, 5, own >> KIND_SHIFT)
    at = _put_choice(inputs, at, 4, showing >> KIND_SHIFT)
    at = _put_choice(inputs, at, 4, best_showing >> KIND_SHIFT)
    at = _put(inputs, at, own > best_showing)
    at = _put(inputs, at, showing > best_showing)
    at = _put(inputs, at, own >> KIND_SHIFT > showing >> KIND_SHIFT)

    at = _put_choice(inputs, at, 4, game[sim.STREET] - 2)
    at = _put_choice(inputs, at, 4, count - 1)
    at = _put_choice(inputs, at, 3, behind)
    at = _put_choice(inputs, at, 4, game[sim.RAISES] + (price > 0))
    at = _put(inputs, at, all_in / count)
    at = _put(inputs, at, game[sim.CHECKING])
    at = _put(inputs, at, 0 < price <= game[sim.MIN_BET])
    at = _put(inputs, at, game[sim.RAISES] + 1 >= game[sim.MAX_RAISES])
    at = _put(inputs, at, game[sim.ACTED_AT + seat] != sim.NONE)
    at = _put_graded(inputs, at, 8, 2 * cost / whole_pot)
    at = _put_graded(inputs, at, 5, _log_share(game[sim.LIMIT], whole_pot, 12))
    at = _put_graded(inputs, at, 5, _log_share(4 * game[sim.MIN_BET], whole_pot, 12))
    at = _put_graded(inputs, at, 5, _log_share(spare, 4 * whole_pot, 20))
    # An opening bet of the minimum says nothing, where it cannot be avoided.
    forced = 0 if game[sim.CHECKING] else game[sim.MIN_BET]
    rounds = game[sim.STREET] - 1
    at = _put_graded(inputs, at, 5, 2 * (pushed_now - forced) / whole_pot)
    at = _put_graded(inputs, at, 4, 3 * (pushed_before - forced) / whole_pot)
    at = _put_graded(inputs, at, 5, 2 * (pushed_ever - rounds * forced) / whole_pot)
    at = _put_graded(inputs, at, 4, 3 * (game[sim.PUSHED_NOW + seat] - forced) / whole_pot)
    at = _put_graded(inputs, at, 4, 3 * (game[sim.PUSHED_BEFORE + seat] - forced) / whole_pot)
    _put_graded(inputs, at, 5, 2 * (game[sim.PUSHED_EVER + seat] - rounds * forced) / whole_pot)
