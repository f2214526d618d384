"""The process of the experts or the coach: a line of JSON in and a line out, until input ends."""

import os
import signal
import sys
from functools import cache
from random import Random
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from chieubai.bots import make_bot
from chieubai.bots.coaching import make_coach, review
from chieubai.games import GAMES, find_game
from chieubai.games.moves import Move

_NICENESS = 5


class Question(Struct, frozen=True):
    """`about` is a view, or for a review a list of (step, view, move)."""

    kind: Literal["warm_up", "move", "hint", "review"]
    game: str
    seed: int
    about: Raw


_expert = cache(lambda game: make_bot(game, "expert"))
_coach = cache(make_coach)


def answer(question: Question) -> object:
    kind, rng = find_game(question.game), Random(question.seed)
    if question.kind == "warm_up":
        return warm_up(question.game, with_coach=msgspec.json.decode(question.about, type=bool))
    if question.kind == "review":
        decisions = [
            (step, msgspec.json.decode(view, type=kind.view_type), move)
            for step, view, move in msgspec.json.decode(
                question.about, type=list[tuple[int, Raw, Move]]
            )
        ]
        return review(_coach(question.game), decisions, rng)
    view = msgspec.json.decode(question.about, type=kind.view_type)
    if question.kind == "hint":
        return _coach(question.game).hint(view, rng)
    return _expert(question.game).choose(view, rng)


def warm_up(game_name: str, with_coach: bool) -> bool:
    """Compile, or load from the cache, what a game's questions use."""
    kind, rng = find_game(game_name), Random(0)
    for _ in range(3):
        game = kind.deal(kind.min_players, rng, stacks=[200] * kind.min_players)
        while game.to_act:
            view = game.view(game.to_act[0])
            if with_coach:
                _coach(game_name).hint(view, rng)
            if "expert" in GAMES[game_name].bots:
                _expert(game_name).choose(view, rng)
            game.apply(game.to_act[0], view.moves[-1])
    return True


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    for line in sys.stdin.buffer:
        reply = msgspec.json.encode(answer(msgspec.json.decode(line, type=Question)))
        try:
            sys.stdout.buffer.write(reply + b"\n")
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
