"""Finds a bot by its built-in name, or in a file, and holds it to the rules."""

import runpy
import sys
import traceback
from functools import cache
from itertools import takewhile
from pathlib import Path
from random import Random
from types import FrameType
from typing import Any

from msgspec import Struct

from chieubai.bots import make_bot
from chieubai.contract.bot import Bot
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.errors import SetupError, quote
from chieubai.records.record import Record


class Position(Struct, frozen=True):
    """Where a bot failed. `seed` started the `rng` that its seat has had all through the game."""

    record: Record
    deal: int
    seat: int
    seed: str
    legal_moves: str


class BotError(Exception):
    """A bot could not be loaded, raised, took too long, or gave no legal move.

    The `traceback` is text, since it has to leave the bot's process. It may be empty.
    """

    def __init__(self, message: str, traceback: str = "") -> None:
        super().__init__(message)
        self.traceback = traceback
        self.position: Position | None = None


def load_bot(game_name: str, name: str) -> Bot:
    """`name` is a built-in one, or `path/to/file.py:Class`."""
    path, _, class_name = name.rpartition(":")
    if not path.endswith(".py"):
        try:
            return make_bot(game_name, name)
        except SetupError as error:
            raise BotError(f"{error}, or path/to/file.py:Class") from None
    if not Path(path).is_file():
        raise BotError(f"there is no file {quote(path, 300)}")
    try:
        kind = _run_file(Path(path).resolve()).get(class_name)
        bot: Bot | None = kind() if isinstance(kind, type) else None
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} cannot be loaded: {_explain(error)}", _trace(error)) from None
    if bot is None:
        raise BotError(f"{path} has no class {quote(class_name)}")
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"{name} needs a method choose(self, view, rng)")
    return bot


def ask(name: str, bot: Bot, view: View, rng: Random) -> Move | str:
    """The bot's move, not yet checked against the rules."""
    try:
        move: object = bot.choose(view, rng)
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} raised {_explain(error)}", _trace(error)) from None
    if not isinstance(move, Move | str):
        raise BotError(f"{name} returned {quote(move)}, which is neither a Move nor its notation")
    return move


@cache
def _run_file(path: Path) -> dict[str, Any]:
    # As when it is run as a script, the file can import its neighbours.
    sys.path.insert(0, str(path.parent))
    return runpy.run_path(str(path), run_name=path.stem)


def trace_from(running: FrameType) -> str:
    """Where a bot is at this moment, from its own first frame on."""
    frames = takewhile(lambda each: not _is_ours(each[0]), traceback.walk_stack(running))
    lines = traceback.StackSummary.extract(reversed(list(frames))).format()
    return "".join(["Stopped here (most recent call last):\n", *lines]) if lines else ""


def _is_ours(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") in (__name__, runpy.__name__)


def _trace(error: BaseException) -> str:
    """The traceback from the bot's own first frame on."""
    frames = error.__traceback__
    while frames and _is_ours(frames.tb_frame):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def _explain(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = "" if isinstance(error, SyntaxError) else f" ({frame.filename}, line {frame.lineno})"
    return f"{type(error).__name__}: {error}{place}"
