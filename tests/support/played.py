"""Plays a game by the real rules, for the client's tests in Vitest.

It reads the game from its argument, as JSON, and prints seat 0's last view as a socket sends it.
"""

import json
import sys

import msgspec

from chieubai.games import find_game


def last_view(game, hands, moves, preset="standard", **setup):
    """Each of the `moves` is made by the first seat that may act."""
    kind = find_game(game)
    rules = kind.presets(setup["stake"])[preset]
    played = kind([hand.split() for hand in hands], rules=rules, **setup)
    for move in moves:
        played.apply(played.to_act[0], move)
    return played.view(0)


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(last_view(**json.loads(sys.argv[1]))))
