"""Records for the tests to start from."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

from chieubai import Record, RecordError, read_records
from chieubai.games import GAMES
from chieubai.records.narration import summarise
from chieubai.records.replaying import Playback, play_back
from tests.games.random_games import random_rules

COMMAND = [str(Path(sys.executable).with_name("chieubai")), "replay"]

STUD = {
    "format": 1,
    "game": "xito",
    "stake": 10,
    "stacks": [500, 500],
    "hands": ["Qs Qh 7c 8c 9c", "As Kd 7d 8d Td"],
    "moves": ["1 bet 20", "0 raise 40", "1 fold"],
}
STUD_NET = (30, -30)
SHEDDING = {
    "format": 1,
    "game": "samloc",
    "stake": 10,
    "first": 0,
    "hands": ["3s 4s 5s 6h 7h 8h 9d Td Jd Qc", "3h 4h 5h 6d 8d 8c Qs Qh Kc 2c"],
    "moves": ["0 decline", "1 decline", "0 play 3s 4s 5s 6h 7h 8h 9d Td Jd Qc"],
}


def written(base=STUD, **changes):
    return json.dumps(base | changes)


def run_replay(*arguments, given="", **options):
    return subprocess.run(
        [*COMMAND, *arguments], input=given, capture_output=True, encoding="utf-8", **options
    )


def summaries(source):
    return [
        summarise(Playback(None, entry) if isinstance(entry, RecordError) else play_back(entry))
        for entry in read_records(source)
    ]


def outcomes(source):
    """Each record's net, or "refused"."""
    return ["refused" if "error" in line else line["net"] for line in summaries(source)]


def refusal(source):
    (line,) = summaries(source)
    return line["error"]["move"], line["error"]["message"]


def random_game(name, seed):
    """A finished game and its record."""
    rng, kind = Random(seed), GAMES[name].game
    players = rng.randint(kind.min_players, kind.max_players)
    rules = random_rules(name, rng, players, 10)
    record = Record(
        game=name,
        stake=10,
        rules=rules,
        hands=[" ".join(hand) for hand in kind.draw_hands(players, rng, rules)],
        stacks=[rng.choice([10, 45, 300, 5000]) for _ in range(players)],
        first=rng.randrange(players),
    )
    game = record.start()
    while game.to_act:
        seat = rng.choice(game.to_act)
        moves = game.legal_moves(seat)
        # Even odds would end most games within a few moves.
        weights = [0.15 if move.verb in ("declare", "fold") else 1 for move in moves]
        game.apply(seat, rng.choices(moves, weights)[0])
    return game, record.with_moves(game.moves)
