"""`chieubai arena`"""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from chieubai.cli.crashes import report_crash
from chieubai.cli.options import count_from, fail
from chieubai.errors import SetupError, quote
from chieubai.games import GAMES
from chieubai.records.spellings import game_called, rule_value

if TYPE_CHECKING:
    from chieubai.bots.arena import Outcome, Standing


def arena(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))],
    bots: Annotated[
        list[str], typer.Argument(help="One a seat: a built-in name, or path/to/file.py:Class")
    ],
    deals: Annotated[
        int,
        typer.Option(parser=count_from(2, 10_000_000), help="Each is played once from each seat."),
    ] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    preset: Annotated[str, typer.Option(help="The house rules to start from.")] = "standard",
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE", help="A house rule on top of the preset. Repeat for more."
        ),
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save every game in this new file, one a line."),
    ] = None,
    move_seconds: Annotated[
        int,
        typer.Option(
            parser=count_from(0, 86_400),
            help="Stop if a bot from a file takes longer for a move. 0 allows any time.",
        ),
    ] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bots against each other, and print each one's stakes a game."""
    from rich.console import Console
    from rich.progress import track

    from chieubai.bots.arena import STAKE, Match, play_deals, standings
    from chieubai.bots.loading import BotError

    try:
        kind = game_called(game)
        rules = kind.changed_rules(preset, dict(map(_read_rule, rule or ())), STAKE)
        kind.check_players(len(bots), rules)
        match = Match(kind.name, tuple(bots), seed, rules, bool(records))
        played = play_deals(match, deals, move_seconds)
        if records:
            played = _saving(played, records)
        shown = track(played, "Dealing", deals, console=Console(stderr=True), disable=as_json)
        samples = [outcome.stakes for outcome in shown]
    except SetupError as error:
        fail(str(error))
    except BotError as error:
        report_crash(error)
    games, results = deals * len(bots), standings(bots, samples)
    if as_json:
        # As bytes, since JSON is UTF-8 whatever the terminal is.
        typer.echo(msgspec.json.encode({"games": games, "bots": results}))
    else:
        _print_table(results, games)


def _read_rule(text: str) -> tuple[str, object]:
    key, sign, value = (part.strip() for part in text.partition("="))
    if not sign:
        raise SetupError(f"write a rule as KEY=VALUE, not {quote(text)}")
    return key, rule_value(value)


def _saving(played: Iterator["Outcome"], path: Path) -> Iterator["Outcome"]:
    """The file is made once a deal has been played, so that a misnamed bot leaves none behind."""
    first = next(played)
    try:
        with path.expanduser().open("x", encoding="utf-8") as file:
            for outcome in chain([first], played):
                file.writelines(f"{record.to_json()}\n" for record in outcome.records)
                yield outcome
    except OSError as error:
        fail(f"cannot save the records in {path}: {error.strerror}")


def _print_table(results: list["Standing"], games: int) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = (Column(heading, justify="right") for heading in ("Stakes a game", "95% interval"))
    table = Table("Bot", *figures, caption=f"{games:,} games", box=None)
    for result in results:
        table.add_row(result.name, f"{result.stakes_per_game:+.2f}", f"±{result.ci95:.2f}")
    Console(markup=False).print(table)
