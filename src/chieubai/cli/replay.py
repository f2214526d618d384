"""`chieubai replay`"""

import json
from typing import Annotated

import typer

from chieubai.cli.records_file import RecordsFile, for_each_record, print_for_people
from chieubai.records.narration import summarise, tell
from chieubai.records.record import Record, RecordError
from chieubai.records.replaying import Playback, play_back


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
            print_for_people(gap + "\n".join(tell(number, record, playback)))
        return playback.error is None

    for_each_record(file, "replay", show)
