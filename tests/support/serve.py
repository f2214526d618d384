"""A real server with a quicker pace and, if asked, known cards."""

import argparse
import json
from pathlib import Path

import msgspec

from chieubai.room.pace import Pace
from chieubai.server.config import Config
from chieubai.server.limits import Rates
from chieubai.server.logs import set_up_logs
from chieubai.server.run import run
from tests.support.decks import StackedDeck, cheat, deal_stacked_decks_as_they_lie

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
    parser.add_argument("--cheat", type=json.loads, help='JSON: "swap", "ignore" or "drop"')
    parser.add_argument("--invite_only", type=json.loads, default=False, help="JSON: true")
    parser.add_argument("--database", type=json.loads, help="JSON: a PostgreSQL URL")
    parser.add_argument("--redis", type=json.loads, help="JSON: a Redis URL")
    args = parser.parse_args()
    deal_stacked_decks_as_they_lie()
    if args.cheat:
        cheat(args.cheat)
    set_up_logs()
    config = Config(
        data=args.data,
        port=args.port,
        pace=msgspec.convert({**({} if args.real_pace else QUICK), **args.pace}, Pace),
        rates=Rates(**{**UNLIMITED, **args.rates}),
        rng=StackedDeck(args.seed, args.deals),
        database=args.database,
        redis=args.redis,
        invite_only=args.invite_only,
        **({"client": args.client} if args.client else {}),
    )
    run(config, lambda port: print(f"http://127.0.0.1:{port}/", flush=True))


if __name__ == "__main__":
    main()
