"""`chieubai verify`"""

from typing import Annotated

import typer

from chieubai.cli.records_file import RecordsFile, for_each_record, print_for_people
from chieubai.records.record import Record, RecordError
from chieubai.records.verifying import verify as verify_record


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
            print_for_people(f"Game {number} FAILED: {error}")
            return False
        print(f"Game {number} verified: every card shown matches the deck {proof.root}")
        for used in proof.seeds:
            print(f"  seed of seat {used.seat}: {used.seed}")
        if not proof.seeds:
            print("  No player sent a seed, so the server alone chose this deal.")
        return True

    if not for_each_record(file, "verify", check):
        raise typer.Exit(1)
