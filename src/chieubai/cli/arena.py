"""`chieubai arena`"""

from typing import Annotated

import msgspec
import typer

from chieubai.cli.options import fail
from chieubai.errors import SetupError
from chieubai.games import GAMES, find_game


def arena(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))],
    bots: Annotated[
        list[str], typer.Argument(help="One a seat: a built-in name, or path/to/file.py:Class")
    ],
    deals: Annotated[
        int, typer.Option(min=2, max=10_000_000, help="Each is played once from each seat.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bots against each other, and print each one's stakes a game."""
    from rich.console import Console
    from rich.progress import track
    from rich.table import Column, Table

    from chieubai.bots.arena import play_deals, standings
    from chieubai.bots.loading import BotError

    try:
        find_game(game).check_players(len(bots))
        played = play_deals(game, bots, deals, seed)
        console = Console(stderr=True)
        samples = list(track(played, "Dealing", deals, console=console, disable=as_json))
    except (SetupError, BotError) as error:
        fail(str(error))
    games, results = deals * len(bots), standings(bots, samples)
    if as_json:
        # As bytes, since JSON is UTF-8 whatever the terminal is.
        typer.echo(msgspec.json.encode({"games": games, "bots": results}))
        return
    figures = (Column(heading, justify="right") for heading in ("Stakes a game", "95% interval"))
    table = Table("Bot", *figures, caption=f"{games:,} games", box=None)
    for result in results:
        table.add_row(result.name, f"{result.stakes_per_game:+.2f}", f"±{result.ci95:.2f}")
    Console(markup=False).print(table)
