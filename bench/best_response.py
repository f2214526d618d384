"""What a local best response wins from the Xì tố expert, two-handed under the standard rules.

The responder knows the expert's mix with every down card, and so keeps the exact odds of each. At
each turn it takes the move that would win most if nobody raised again, from the expert's own sizes
and some odd ones. What it wins is a lower bound on what a perfect opponent would.

Three terms that average zero take luck out of a game's result: the expert's down card is averaged
over, and so are, roughly, each deal of up cards and each of the expert's moves.

Run `python -m bench.best_response --help`.
"""

from random import Random
from statistics import fmean, stdev
from typing import Annotated

import numpy as np
import typer

from chieubai import XiTo
from chieubai.bot_kit.compiled import compiled, draw, new_rng
from chieubai.games.xito.rules import DECKS
from chieubai.games.xito.simulator import sim
from chieubai.games.xito.simulator.bridge import game_from
from chieubai.games.xito.simulator.equity import unseen_by
from chieubai.games.xito.strategy import weights
from chieubai.games.xito.strategy.positions import FOLD
from chieubai.games.xito.strategy.reading import Reader, move_for

STAKE = 10
DECK = DECKS[32]
"""In the simulator's order too."""
RUN_OUTS = 200
POT_SHARES = (0.25, 0.5, 1, 2)
ODD_SIZES = 4


@compiled
def chances_by_card(game, seat, rng):
    """Of winning a showdown, against each down card."""
    unseen, to_come, chances = unseen_by(game, seat), 5 - game[sim.STREET], np.zeros(32)
    run_outs = RUN_OUTS if to_come else 1
    for card in unseen:
        pool = unseen[unseen != card]
        for _ in range(run_outs):
            own = game[sim.UP + seat] | 1 << sim.down_card(game, seat)
            theirs = game[sim.UP + 1 - seat] | 1 << card
            for street in range(to_come):
                own |= 1 << draw(rng, pool, 2 * street, len(pool))
                theirs |= 1 << draw(rng, pool, 2 * street + 1, len(pool))
            chances[card] += (sim.value(game, own) > sim.value(game, theirs)) / run_outs
    return chances


def respond(view, spot, odds, to_win, rng):
    """`odds` are those of the expert's down cards, and sum to 1."""
    pot, cost, wager = view.pot, view.to_call, view.moves[-1]
    gains = {FOLD: 0.0}
    if view.price:
        gains[0] = odds @ to_win * (pot + cost) - cost
    sizes = [0, wager.max_chips, *(round(share * (pot + cost)) for share in POT_SHARES)]
    widest = wager.max_chips / max(wager.chips, 1)
    sizes += [round(wager.chips * widest ** rng.random()) for _ in range(ODD_SIZES)]
    for size in sorted({wager.sized(size).chips for size in sizes}) if wager.chips else ():
        folds = spot.after(size).choice.mix[:, 0]
        called = to_win * (pot + cost + 2 * size) - cost - size
        gains[size] = odds @ (folds * pot + (1 - folds) * called)
    return max(gains, key=gains.get)


def play_game(game, seat, spot_of, from_round, rng):
    """The responder's net chips, less luck."""
    odds, luck, rounds, sim_rng = np.ones(len(DECK)), 0.0, 0, new_rng(rng.getrandbits(64))
    expected = None
    while game.to_act:
        view = game.view(seat)
        own, theirs = view.seats[seat], view.seats[1 - seat]
        odds[[DECK.index(card) for card in (*own.down, *own.up, *theirs.up)]] = 0
        odds /= odds.sum()
        if len(own.up) > rounds:
            rounds, to_win = len(own.up), chances_by_card(game_from(view), seat, sim_rng)
            luck += 0 if expected is None else view.pot * (odds @ to_win - expected)
        mover, spot = game.to_act[0], spot_of(view)
        if mover != seat:
            moves, mix = spot.choice
            joint = odds[:, None] * mix
            chances, won = joint.sum(0), to_win @ joint
            level = own.committed + max(view.price - own.bet, 0) + moves
            worth = np.maximum((2 * won - chances) * level, -own.committed * chances)
            worth[0] = theirs.committed * chances[0]
            card = DECK.index(game.hands[mover][0])
            taken = rng.choices(range(len(moves)), mix[card])[0]
            luck += worth[taken] / chances[taken] - worth.sum()
            odds, move = joint[:, taken] / chances[taken], int(moves[taken])
        elif rounds < from_round:
            move = 0 if view.price else view.moves[-1].chips
        else:
            move = respond(view, spot, odds, to_win, rng)
        expected = odds @ to_win
        game.apply(mover, move_for(move, view))
    if move == FOLD:
        return game.result.net[seat] - luck
    return abs(game.result.net[seat]) * (2 * expected - 1) - luck


def main(
    deals: int = 2000,
    from_round: Annotated[int, typer.Option(help="Before it, the responder only calls.")] = 1,
    seed: int = 1225,
) -> None:
    spot_of = Reader(weights.load()).spot
    rng, samples = Random(seed), []
    for _ in range(deals):
        hands = XiTo.deal(2, rng, stacks=[1, 1]).hands
        games = [XiTo(hands, stake=STAKE, stacks=[200 * STAKE] * 2) for _ in range(2)]
        nets = [play_game(games[seat], seat, spot_of, from_round, rng) for seat in (0, 1)]
        samples.append(fmean(nets) / STAKE)
    interval = 1.96 * stdev(samples) / deals**0.5
    print(f"{fmean(samples):+.2f} ± {interval:.2f} stakes a game over {2 * deals:,} games")


if __name__ == "__main__":
    typer.run(main)
