"""Has the reviews' code compiled when the first player comes, so that no review waits for it.

Not at the start, since the compiler would treble the memory of a room that nobody uses.
"""

import asyncio
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec
from aiohttp import web

from chieubai.api.call import Call
from chieubai.api.context import CONTEXT, Context
from chieubai.bot_kit.availability import can_compile
from chieubai.bots.worker_process import NotReadyError, QuestionError
from chieubai.features.practice.state import PracticeState
from chieubai.games import GAMES

STAMP: Final = "compiled.json"
"""This file in the data folder tells the server, without Numba, that all is compiled."""


class _Stamp(msgspec.Struct, frozen=True):
    installation: tuple[str, ...]
    modified: dict[str, int | None]


async def note_visit(request: web.Request, response: web.StreamResponse) -> None:
    has_visitor = request.app[CONTEXT].state(PracticeState).has_visitor
    if not has_visitor.is_set() and response.status < 400 and Call(request).token:
        has_visitor.set()


async def compile_at_first_visit(context: Context) -> None:
    """After any hitch the first review compiles, and the next start tries again."""
    if not (context.config.compiles_ahead and can_compile()):
        return
    await context.state(PracticeState).has_visitor.wait()
    path, files = context.config.data / STAMP, []
    if await asyncio.to_thread(_is_current, path):
        return
    with suppress(NotReadyError, QuestionError, OSError):
        for name in (name for name, each in GAMES.items() if each.compiles_reviews):
            files += await context.bot_pool.reviews[name].compile(name)
        await asyncio.to_thread(lambda: path.write_bytes(msgspec.json.encode(_stamp_of(files))))


def _is_current(path: Path) -> bool:
    try:
        stamp = msgspec.json.decode(path.read_bytes(), type=_Stamp)
    except (OSError, ValueError):
        return False
    return stamp == _stamp_of(stamp.modified)


def _stamp_of(files: Iterable[str]) -> _Stamp:
    installation = __file__, sys.version, os.environ.get("NUMBA_CACHE_DIR", "")
    return _Stamp(installation, {file: _modified_at(file) for file in (*files, sys.executable)})


def _modified_at(file: str) -> int | None:
    with suppress(OSError):
        return Path(file).stat().st_mtime_ns
    return None
