"""CPU time of a decision: the experts beside the normal bots, at the smallest and largest tables.

Run `python -m bench.thinking`. It exits with 1 if an expert's 99th percentile is over 50 ms.
"""

import os
import sys
from itertools import product
from random import Random
from statistics import median, quantiles
from time import process_time

from chieubai.bot_kit.availability import NO_COMPILER
from chieubai.bots import make_bot
from chieubai.games import GAMES

LIMIT_MS = 50
DECISIONS = 2000


def decision_times(game_name: str, level: str, players: int) -> list[float]:
    """The others are `normal`, since experts would share the work of reading the betting."""
    kind, rng, times = GAMES[game_name].game, Random(1), []
    bot, other = make_bot(game_name, level), make_bot(game_name, "normal")
    while len(times) < DECISIONS:
        game = kind.deal(players, rng, stake=10, stacks=[2000] * players)
        while game.to_act:
            view, start = game.view(game.to_act[0]), process_time()
            move = (other if view.seat else bot).choose(view, rng)
            if not view.seat and len(view.moves) > 1:
                times.append((process_time() - start) * 1000)
            game.apply(view.seat, move)
    return times


def main() -> int:
    # As in a room's process for experts.
    os.environ.update(NO_COMPILER, OPENBLAS_NUM_THREADS="1")
    slowest = 0.0
    print("game    players level   median ms  p99 ms")
    for name, each in GAMES.items():
        sizes = each.game.min_players, each.game.max_players
        for players, level in product(sizes, ("normal", "expert")):
            times = decision_times(name, level, players)
            p99 = quantiles(times, n=100)[-1]
            print(f"{name:7} {players:7} {level:7} {median(times):9.2f} {p99:7.2f}")
            slowest = max(slowest, p99)
    return int(slowest > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
