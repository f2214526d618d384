"""Opens the FILE argument of the commands that read records."""

import os
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Final

import typer

from chieubai.errors import quote
from chieubai.records.reading import read_records
from chieubai.records.record import Record, RecordError

RecordsFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A file of game records; - reads standard input.")
]

_EXIT_REFUSED: Final = 1
_EXIT_NO_FILE: Final = 2
_EXIT_CLOSED_PIPE: Final = 141  # What a shell reports for a program that SIGPIPE ended.
_PLAIN_LETTERS: Final = str.maketrans("♣♦♥♠đĐ×", "cdhsdDx")


def for_each_record(
    file: str, verb: str, accept: Callable[[int, Record | RecordError], bool]
) -> int:
    """Return how many records there were, or exit with 1 if any was not accepted."""
    try:
        if sys.stdout is None or (file == "-" and sys.stdin is None):
            raise OSError("standard input or output is closed")
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            count, all_accepted = _accept_all(read_records(stream), accept)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(_EXIT_CLOSED_PIPE) from None
    except OSError as error:
        reason = error.strerror or error
        typer.echo(f"chieubai: cannot {verb} {quote(file, 300)}: {reason}", err=True)
        raise typer.Exit(_EXIT_NO_FILE) from None
    if not count:
        typer.echo("chieubai: the input holds no records", err=True)
    if not all_accepted:
        raise typer.Exit(_EXIT_REFUSED)
    return count


def _accept_all(
    entries: Iterator[Record | RecordError], accept: Callable[[int, Record | RecordError], bool]
) -> tuple[int, bool]:
    number, all_accepted = 0, True
    for number, entry in enumerate(entries, start=1):
        all_accepted &= accept(number, entry)
    return number, all_accepted


def print_for_people(text: str) -> None:
    try:
        print(text)
    except UnicodeEncodeError:
        # On a terminal without suit symbols or Vietnamese marks, "Sam loc" beats "S?m l?c".
        letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
        plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
        print(plain.encode("ascii", "replace").decode())
