"""Seeded games as seat 0 sees them, step by step, for the client's tests in Vitest.

It reads the arguments of `seen_games` from its own, as JSON, and prints the games.
"""

import json
import sys
from copy import deepcopy
from random import Random

import msgspec

from chieubai import make_bot
from chieubai.games import find_game
from tests.games.random_games import SETUPS, random_move

STAKE = 10
QUIET_VERBS = ("pass", "check", "call")


def guess(game, decide):
    """Seat 0's next move if nobody changes the position first, where the others can leave it be."""
    game = deepcopy(game)
    while game.to_act and 0 not in game.to_act:
        seat = game.to_act[0]
        quiet = [move for move in game.legal_moves(seat) if move.verb in QUIET_VERBS]
        if not quiet:
            return None
        game.apply(seat, quiet[0])
    return str(decide(game, 0)) if game.to_act else None


def steps_of(game, decide, *, guesses):
    steps = []
    while not game.is_over:
        seat = game.to_act[0]
        move = decide(game, seat)
        step = {"view": game.view(0)}
        if seat == 0:
            step["move"] = str(move)
        elif guesses:
            step["guess"] = guess(game, decide)
        steps.append(step)
        game.apply(seat, move)
    return steps


def seen_games(name, count, seed, bot=None, seats=4, preset="standard"):
    """Without a `bot` to play every seat, the moves, the seats and the house rules are random."""
    kind, rng = find_game(name), Random(seed)
    player = bot and make_bot(name, bot)

    def decide(game, seat):
        if not player:
            return random_move(game.legal_moves(seat), rng)
        # The same position gets the same move, whether it was foreseen or not.
        return player.choose(game.view(seat), Random(f"{seed} {game.hands} {len(game.log)}"))

    def deal():
        if not player:
            return kind(**SETUPS[kind](rng))
        terms = {"stacks": [200 * STAKE] * seats, "rules": kind.presets(STAKE)[preset]}
        return kind.deal(seats, rng, stake=STAKE, first=rng.randrange(seats), **terms)

    return [steps_of(deal(), decide, guesses=bool(player)) for _ in range(count)]


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(seen_games(**json.loads(sys.argv[1]))))
