"""The `chieubai` command. Each subcommand imports its heavy parts only when it runs."""

from importlib.metadata import version
from typing import Annotated

import typer

from chieubai.cli import admin
from chieubai.cli.arena import arena
from chieubai.cli.bot import bot
from chieubai.cli.data import audit, backup, move_to, restore
from chieubai.cli.records import replay, verify
from chieubai.cli.serve import serve
from chieubai.cli.start import start
from chieubai.cli.terminal import tolerate_any_terminal

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(start)
# Each option of `serve` is also read from the environment, as --lan is from CHIEUBAI_LAN.
app.command(context_settings={"auto_envvar_prefix": "CHIEUBAI"})(serve)
for command in (replay, verify, arena, audit, backup, restore, move_to, bot):
    app.command()(command)
app.add_typer(admin.app, name="admin")


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"chieubai {version('chieubai')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Chiếu Bài: a card room for Sâm lốc and Xì tố."""


def main() -> None:
    tolerate_any_terminal()
    app()
