"""What a table of habits wins from a Xì tố bot, two-handed under the standard rules.

The table starts empty and learns only by playing: it sees its own views, and the opponent is asked
for its moves as the arena asks. At each of its turns every option is played out on the same cards.
It is then measured on fresh deals. Run `python -m bench.habits --help`.
"""

from bisect import bisect
from collections import defaultdict
from random import Random
from statistics import fmean, stdev
from typing import Annotated

import numpy as np
import typer

from chieubai import Move, XiTo
from chieubai.bot_kit.compiled import new_rng
from chieubai.bots.loading import load_bot
from chieubai.games.xito.bots.baselines import cheapest_stay, wager_in
from chieubai.games.xito.simulator.bridge import game_from
from chieubai.games.xito.simulator.equity import showdown_chance

STAKE = 10
CHANCES = (0.02, 0.2, 0.35, 0.5, 0.65, 0.8, 0.98)
OPTIONS = 4
"""Fold; stay in as cheaply as can be; raise the pot; raise the limit."""
WANDERING = 0.15
DOWN_CARDS_A_BOARD = 8
"""The same up cards are played with this many pairs of down cards, which an expert does faster."""
COARSE_WEIGHT = 30
"""A situation seen this often counts as much as the broader one that it belongs to."""


def options_in(view):
    stay, wager = cheapest_stay(view)[0], wager_in(view)
    sizes = (view.pot + view.to_call, view.rules.limit)
    return [Move("fold"), stay, *(wager.sized(size) if wager else stay for size in sizes)]


class Habits:
    def __init__(self):
        self._sums = defaultdict(lambda: np.zeros(OPTIONS))
        self._counts = defaultdict(float)
        self._chances = {}

    def situations(self, view):
        """A broad one and a narrow one."""
        own, theirs = view.seats[view.seat], view.seats[1 - view.seat]
        cards = (own.down, own.up, theirs.up)
        if cards not in self._chances:
            self._chances = {cards: showdown_chance(game_from(view), view.seat, 500, new_rng(1))}
        share = view.to_call / (view.pot - view.to_call)
        price = bisect((1, view.rules.min_bet + 1), view.to_call)
        price += (price == 2) * bisect((0.45, 1.1), share)
        broad = (len(own.up), bisect(CHANCES, self._chances[cards]), price, own.bet > 0)
        has_pushed = any(
            event.seat != view.seat and event.kind in ("bet", "raise") and event.chips > 2 * STAKE
            for event in view.log[: len(view.log) - bool(view.price)]
        )
        return broad, (
            *broad,
            bisect((15, 45), view.pot / STAKE),
            has_pushed,
            theirs.hand != "high_card",
        )

    def best(self, situations):
        broad, narrow = situations
        if not self._counts[broad]:
            return 1
        usual = self._sums[broad] / self._counts[broad]
        return int((self._sums[narrow] + COARSE_WEIGHT * usual).argmax())

    def choose(self, view, rng):
        return options_in(view)[self.best(self.situations(view))]

    def learn(self, situations, pots):
        for situation in situations:
            # Early lessons were followed by worse play, so they fade.
            keep = 1 - 0.5 / (self._counts[situation] + 1)
            self._sums[situation] = keep * self._sums[situation] + pots
            self._counts[situation] = keep * self._counts[situation] + 1


def start(hands, moves=()):
    game = XiTo(hands, stake=STAKE, stacks=[200 * STAKE] * 2)
    for seat, move in moves:
        game.apply(seat, move)
    return game


def play_out(game, bots, rng):
    while game.to_act:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].choose(game.view(seat), rng))
    return game.result.net


def practise(habits, opponent, hands, rng):
    """The table sits in seat 0."""
    game = start(hands)
    while game.to_act:
        view = game.view(game.to_act[0])
        if view.seat:
            game.apply(1, opponent.choose(view, rng))
            continue
        situations, options, seed = habits.situations(view), options_in(view), rng.random()
        nets = {
            move: play_out(start(hands, [*game.moves, (0, move)]), (habits, opponent), Random(seed))
            for move in dict.fromkeys(options)
        }
        habits.learn(situations, np.array([nets[move][0] for move in options]) / view.pot)
        taken = rng.randrange(1, OPTIONS) if rng.random() < WANDERING else habits.best(situations)
        game.apply(0, options[taken])


def measure(habits, opponent, deals, rng):
    samples = []
    for _ in range(deals):
        hands, bots = XiTo.deal(2, rng, stacks=[1, 1]).hands, (habits, opponent)
        nets = play_out(start(hands), bots, rng)[0], play_out(start(hands), bots[::-1], rng)[1]
        samples.append(fmean(nets) / STAKE)
    return f"{fmean(samples):+.2f} ± {1.96 * stdev(samples) / deals**0.5:.2f}"


def main(
    opponent: Annotated[str, typer.Option(help="As the arena names it.")] = "expert",
    games: Annotated[int, typer.Option(help="Of training, before the first measurement.")] = 32_000,
    doublings: Annotated[int, typer.Option(help="Measure again at twice the training.")] = 0,
    deals: Annotated[int, typer.Option(help="Of each measurement.")] = 6000,
    seed: int = 1225,
) -> None:
    habits, bot, rng, played = Habits(), load_bot("xito", opponent), Random(f"train {seed}"), 0
    for doubling in range(doublings + 1):
        while played < games << doubling:
            cards = rng.sample(XiTo.deck, len(XiTo.deck))
            for _ in range(DOWN_CARDS_A_BOARD):
                first, second = rng.sample(cards[8:], 2)
                practise(habits, bot, [(first, *cards[:4]), (second, *cards[4:8])], rng)
            played += DOWN_CARDS_A_BOARD
        won = measure(habits, bot, deals, Random(seed))
        print(f"After {played:,} games: {won} stakes a game over {2 * deals:,}", flush=True)


if __name__ == "__main__":
    typer.run(main)
