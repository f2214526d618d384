"""CPU time of a decision: the experts beside the normal bots, at full tables of their own level.

Run `python -m bench.thinking`. It exits with 1 if an expert's 99th percentile is over 50 ms.
"""

import sys
from random import Random
from statistics import median, quantiles
from time import process_time

from chieubai.bots import make_bot
from chieubai.games import GAMES

LIMIT_MS = 50
DECISIONS = 5000


def decision_times(game_name: str, level: str) -> list[float]:
    kind, bot, rng, times = GAMES[game_name].game, make_bot(game_name, level), Random(1), []
    while len(times) < DECISIONS:
        game = kind.deal(kind.max_players, rng, stake=10, stacks=[2000] * kind.max_players)
        while game.to_act:
            view, start = game.view(game.to_act[0]), process_time()
            move = bot.choose(view, rng)
            if len(view.moves) > 1:
                times.append((process_time() - start) * 1000)
            game.apply(game.to_act[0], move)
    # The first games pay for loading the compiled code, which a server does ahead of any turn.
    return times[100:]


def main() -> int:
    slowest = 0.0
    print("game    level   median ms  p99 ms")
    for game in GAMES:
        for level in ("normal", "expert"):
            times = decision_times(game, level)
            p99 = quantiles(times, n=100)[-1]
            print(f"{game:7} {level:7} {median(times):9.2f} {p99:7.2f}")
            slowest = max(slowest, p99)
    return int(slowest > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
