"""A real server with a quicker pace and, if asked, known cards."""

import argparse
import json
import logging
from pathlib import Path
from random import Random

import msgspec

from chieubai.room.pace import Pace
from chieubai.server.context import Config
from chieubai.server.limits import Rates
from chieubai.server.run import run

QUICK = {
    "dealing": 0.0,
    "before_first_game": 600.0,
    "between_games": 600.0,
    "absent_move": 0.02,
    "bot_move": (0.01, 0.02),
    "bot_answer": 0.0,
    "storage_retry": 0.05,
}
"""Bots move at once, and a game starts only when everybody is ready."""

UNLIMITED = dict.fromkeys(Rates.__struct_fields__, 10**6)


class StackedDeck(Random):
    """Deals the given games first. Seat 0 leads where the lead is drawn."""

    def __init__(self, seed, deals):
        super().__init__(seed)
        self.deals = [" ".join(hands).split() for hands in deals]
        self.is_stacked = bool(deals)

    def sample(self, population, k):
        if not self.deals:
            return super().sample(population, k)
        cards = self.deals.pop(0)
        return (cards + [card for card in population if card not in cards])[:k]

    def randrange(self, *bounds):
        return 0 if self.is_stacked else super().randrange(*bounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--client", type=Path, help="a built client, if not the package's")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--real-pace", action="store_true", help=f"in place of {QUICK}")
    parser.add_argument("--pace", type=json.loads, default={}, help="JSON: fields of Pace")
    parser.add_argument("--rates", type=json.loads, default={}, help="JSON: fields of Rates")
    parser.add_argument(
        "--deals",
        type=json.loads,
        default=[],
        help='JSON: the hands of the first games, by playing order: [["3s 4h …", "5c 5d …"]]',
    )
    args = parser.parse_args()
    logging.basicConfig()
    config = Config(
        data=args.data,
        port=args.port,
        pace=msgspec.convert({**({} if args.real_pace else QUICK), **args.pace}, Pace),
        rates=Rates(**{**UNLIMITED, **args.rates}),
        rng=StackedDeck(args.seed, args.deals),
        **({"client": args.client} if args.client else {}),
    )
    run(config, lambda port: print(f"http://127.0.0.1:{port}/", flush=True))


if __name__ == "__main__":
    main()
