"""`chieubai replay` and `verify`"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Final

import typer
from msgspec import UNSET

from chieubai.cli.terminal import plain_letters
from chieubai.errors import quote
from chieubai.records.fairness import Proof, unrevealed
from chieubai.records.narration import summarise, tell
from chieubai.records.reading import read_records
from chieubai.records.record import Record, RecordError
from chieubai.records.replaying import Playback, play_back
from chieubai.records.verifying import verify as verify_record

RecordsFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A file of game records; - reads standard input.")
]

_EXIT_REFUSED: Final = 1
_EXIT_NO_FILE: Final = 2
_EXIT_CLOSED_PIPE: Final = 141  # What a shell reports for a program that SIGPIPE ended.


def replay(
    file: RecordsFile,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each record.")
    ] = False,
) -> None:
    """Tell recorded games move by move, with every payment and its reason."""

    def show(number: int, entry: Record | RecordError) -> bool:
        if isinstance(entry, Record):
            record, playback = entry, play_back(entry)
        else:
            record, playback = None, Playback(None, entry)
        if as_json:
            print(json.dumps(summarise(playback)))
        else:
            gap = "\n" if number > 1 else ""
            _print_for_people(gap + "\n".join(tell(number, record, playback)))
        return playback.error is None

    _for_each_record(file, "replay", show)


def verify(
    file: RecordsFile,
    seed: Annotated[
        str | None, typer.Option(help="Also require this seed, as your browser showed it.")
    ] = None,
) -> None:
    """Check that the cards in downloaded records are those that the server promised."""

    def check(number: int, entry: Record | RecordError) -> bool:
        try:
            if isinstance(entry, RecordError):
                raise entry
            proof = verify_record(entry)
            if seed and all(seed.strip().lower() != used.seed for used in proof.seeds):
                raise RecordError("your seed is not among those that decided the deal")
        except RecordError as error:
            _print_for_people(f"Game {number} FAILED: {error}")
            return False
        print(f"Game {number} verified: every card shown matches the deck {proof.root}")
        for used in proof.seeds:
            print(f"  seed of seat {used.seat}: {used.seed}")
        for caution in _cautions(proof):
            print(f"  {caution}")
        return True

    if not _for_each_record(file, "verify", check):
        raise typer.Exit(1)


def _cautions(proof: Proof) -> Iterator[str]:
    """Where a proof holds, and still left the server a say in the deal."""
    if not proof.seeds:
        yield "No player sent a seed, so the server alone chose this deal."
    elif proof.seed_hashes is UNSET:
        yield "The seeds were not listed beforehand, so the server could have added the last one."
    else:
        for seat in sorted({entry.seat for entry in unrevealed(proof.seed_hashes, proof.seeds)}):
            yield (
                f"A listed seed of seat {seat} was never revealed. A lost connection does that, "
                "but so could a server that chose between deals."
            )


def _for_each_record(
    file: str, verb: str, accept: Callable[[int, Record | RecordError], bool]
) -> int:
    """Return how many records there were, or exit with 1 if any was not accepted."""
    count, all_accepted = 0, True
    try:
        if sys.stdout is None or (file == "-" and sys.stdin is None):
            raise OSError("standard input or output is closed")
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            for count, entry in enumerate(read_records(stream), start=1):
                all_accepted &= accept(count, entry)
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


def _print_for_people(text: str) -> None:
    """A game is told with all its marks and suit symbols, or with none."""
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        text = plain_letters(text)
    print(text)
