"""What several commands share."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer
from platformdirs import user_data_path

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


def data_folder(given: Path | None) -> Path:
    return given.expanduser() if given else user_data_path("chieubai", appauthor=False)


def fail(message: str) -> NoReturn:
    typer.echo(f"chieubai: {message}", err=True)
    raise typer.Exit(1)
