"""What several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from platformdirs import user_data_path

from chieubai.errors import quote
from chieubai.records.spellings import whole_number

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar="CHIEUBAI_DATA",
        metavar="DIR",
        show_default="your user data folder",
        help="Where players, chips and tables are kept.",
    ),
]

Port = Annotated[
    int, typer.Option(envvar="CHIEUBAI_PORT", min=0, max=65535, help="0 takes a free one.")
]

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="CHIEUBAI_DATABASE",
        metavar="URL",
        show_default="SQLite in the data folder",
        help="A postgresql:// address.",
    ),
]


def count_from(least: int, most: int) -> Callable[[str], int]:
    """An option's `parser`. It reads 5.000 and 5,000 as five thousand."""

    def count(text: str) -> int:
        number = whole_number(text)
        if not isinstance(number, int) or not least <= number <= most:
            raise typer.BadParameter(
                f"{quote(text)} is not a whole number from {least:,} to {most:,}"
            )
        return number

    return count


def data_folder(given: Path | None) -> Path:
    return given.expanduser() if given else user_data_path("chieubai", appauthor=False)


def fail(message: str) -> NoReturn:
    typer.echo(f"chieubai: {message}", err=True)
    raise typer.Exit(1)
