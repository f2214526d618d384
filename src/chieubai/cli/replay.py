"""`chieubai replay`."""

import json
import os
import sys
import unicodedata
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, BinaryIO, Final

import typer

from chieubai.errors import quote
from chieubai.records.reading import read_records
from chieubai.records.record import Record
from chieubai.records.replaying import Playback, play_back
from chieubai.records.telling import summarise, tell

_EXIT_REFUSED: Final = 1
_EXIT_NO_FILE: Final = 2
_EXIT_CLOSED_PIPE: Final = 141  # What a shell reports for a program that SIGPIPE ended.
_PLAIN_LETTERS: Final = str.maketrans("♣♦♥♠đĐ×", "cdhsdDx")


def replay(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A file of game records; - reads standard input.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each record.")
    ] = False,
) -> None:
    """Tell recorded games move by move, with every payment and its reason."""
    try:
        if sys.stdout is None or (file == "-" and sys.stdin is None):
            raise OSError("standard input or output is closed")
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            all_accepted = _replay_all(stream, as_json)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(_EXIT_CLOSED_PIPE) from None
    except OSError as error:
        typer.echo(
            f"chieubai: cannot replay {quote(file, 300)}: {error.strerror or error}", err=True
        )
        raise typer.Exit(_EXIT_NO_FILE) from None
    if not all_accepted:
        raise typer.Exit(_EXIT_REFUSED)


def _replay_all(stream: BinaryIO, as_json: bool) -> bool:
    number, all_accepted = 0, True
    for number, entry in enumerate(read_records(stream), start=1):
        if isinstance(entry, Record):
            record, playback = entry, play_back(entry)
        else:
            record, playback = None, Playback(None, entry)
        all_accepted &= playback.error is None
        if as_json:
            print(json.dumps(summarise(playback)))
        else:
            gap = "\n" if number > 1 else ""
            _print_for_people(gap + "\n".join(tell(number, record, playback)))
    if not number:
        typer.echo("chieubai: the input holds no records", err=True)
    return all_accepted


def _print_for_people(text: str) -> None:
    try:
        print(text)
    except UnicodeEncodeError:
        # On a terminal without suit symbols or Vietnamese marks, "Sam loc" beats "S?m l?c".
        letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
        plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
        print(plain.encode("ascii", "replace").decode())
