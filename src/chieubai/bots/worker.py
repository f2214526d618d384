"""A process for experts, hints or reviews: a line of JSON in and a line out, until input ends."""

import os
import signal
import sys
import traceback
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import BinaryIO, Literal, Self, TypeAlias

import msgspec
from msgspec import Raw, Struct

from chieubai.bots import make_bot
from chieubai.bots.coaching import make_coach, review
from chieubai.bots.puzzles.mistakes import Finding, examine
from chieubai.bots.puzzles.setting import make_setter
from chieubai.contract.moves import Move
from chieubai.games import GAMES, find_game

_NICENESS = 5
_FRAMES_TOLD = 6

QuestionKind: TypeAlias = Literal["warm_up", "compile", "move", "hint", "review", "examine"]


class Question(Struct, frozen=True):
    """`about` is a view or, to review or examine, a view and the move that was made on it."""

    kind: QuestionKind
    game: str
    seed: int
    about: Raw

    @classmethod
    def of(cls, kind: QuestionKind, game: str, seed: int, about: object) -> Self:
        return cls(kind, game, seed, Raw(msgspec.json.encode(about)))


class Reply(Struct, frozen=True):
    """The `answer`, or else the `failure` for the server to log."""

    answer: Raw = Raw(b"null")
    failure: str | None = None


_expert = cache(lambda game: make_bot(game, "expert"))
_coach = cache(make_coach)
_setter = cache(make_setter)


def answer(question: Question) -> object:
    kind, rng = find_game(question.game), Random(question.seed)
    if question.kind == "warm_up":
        return warm_up(question.game, with_coach=False)
    if question.kind == "compile":
        return _compile(question.game)
    if question.kind in ("review", "examine"):
        seen, played = msgspec.json.decode(question.about, type=tuple[Raw, Move])
        view = msgspec.json.decode(seen, type=kind.view_type)
        coach = _coach(question.game)
        if question.kind == "review":
            return (note := review(coach, view, played, rng)) and Finding(note, None)
        return examine(coach, _setter(question.game), view, played, rng)
    view = msgspec.json.decode(question.about, type=kind.view_type)
    if question.kind == "hint":
        return _coach(question.game).hint(view, rng)
    return _expert(question.game).choose(view, rng)


def _compile(game_name: str) -> list[str]:
    """Returns the files that the compiled code is kept in, or was made from."""
    from chieubai.bot_kit.code_cache import files_in_use

    warm_up(game_name, with_coach=True)
    return sorted(map(str, files_in_use()))


def warm_up(game_name: str, with_coach: bool) -> bool:
    """Load what a game's questions use, and compile it in a process that compiles."""
    kind, rng = find_game(game_name), Random(0)
    game = kind.deal(kind.min_players, rng, stacks=[200] * kind.min_players)
    if with_coach:
        view = game.view(game.to_act[0])
        advised = _coach(game_name).hint(view, rng).move
        # The advised move would be let by without being measured.
        _coach(game_name).judge(view, next(move for move in view.moves if move != advised), rng)
    while game.to_act and "expert" in GAMES[game_name].bots:
        view = game.view(game.to_act[0])
        _expert(game_name).choose(view, rng)
        game.apply(game.to_act[0], view.moves[-1])
    return True


def _reply_to(line: bytes) -> Reply:
    try:
        return Reply(Raw(msgspec.json.encode(answer(msgspec.json.decode(line, type=Question)))))
    except Exception as error:
        frames = reversed(traceback.extract_tb(error.__traceback__)[-_FRAMES_TOLD:])
        places = ", ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames)
        return Reply(failure=f"{type(error).__name__} at {places}: {ascii(str(error))[:500]}")


def _read_until_the_server_ends(questions: BinaryIO, lines: SimpleQueue[bytes]) -> None:
    """This runs in a thread, since the main one can be half a minute in the compiler."""
    try:
        for line in questions:
            lines.put(line)
    finally:
        os._exit(0)


def _take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Leave standard input and output to libraries.

    A stray print would be taken for a reply, and on Windows a library that looks at standard
    input as it loads would wait for the reading thread.
    """
    questions, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return questions, replies


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # On Windows the server sets this as it starts the process.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    (questions, replies), lines = _take_the_pipes(), SimpleQueue[bytes]()
    Thread(target=_read_until_the_server_ends, args=(questions, lines), daemon=True).start()
    try:
        while True:
            replies.write(msgspec.json.encode(_reply_to(lines.get())) + b"\n")
            replies.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    main()
