"""Tells a bot's writer what went wrong in the arena, and keeps the position."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final, NoReturn

import msgspec
import typer

from chieubai.cli.options import fail

if TYPE_CHECKING:
    from chieubai.bots.loading import BotError, Position

MAX_CRASH_FILES: Final = 100


def report_crash(error: "BotError") -> NoReturn:
    typer.echo(error.traceback, err=True, nl=False)
    if (position := error.position) is None:
        fail(str(error))
    record = _with_crash(position)
    if path := _save(record):
        kept = f"The position is in {path}; see it with: chieubai replay {path}"
    else:
        kept = f"The position cannot be saved in this folder, so here is its record:\n{record}"
    fail(
        f"{error}\n"
        f"That was in deal {position.deal}, in seat {position.seat}, "
        f"at move {len(position.record.moves)}. It could have played: {position.legal_moves}\n"
        f"{kept}"
    )


def _with_crash(position: "Position") -> str:
    """Readers of records ignore a key that they do not know."""
    crash = {"seat": position.seat, "seed": position.seed}
    return msgspec.json.encode(msgspec.to_builtins(position.record) | {"crash": crash}).decode()


def _save(record: str) -> Path | None:
    """No file is replaced, and a crash that happens again does not get a second one."""
    content = f"{record}\n".encode()
    for number in range(1, MAX_CRASH_FILES + 1):
        path = Path("crash.json" if number == 1 else f"crash-{number}.json")
        with suppress(OSError):
            with suppress(FileExistsError), path.open("xb") as file:
                file.write(content)
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return path
    return None
