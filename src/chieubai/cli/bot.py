"""`chieubai bot`"""

import signal
from typing import Annotated

import typer

from chieubai.cli.options import count_from, fail


def bot(
    link: Annotated[
        str,
        typer.Argument(metavar="TABLE_LINK", help="The link of a table, or of an event to enter."),
    ],
    name: Annotated[
        str, typer.Argument(metavar="BOT", help="A built-in name, or path/to/file.py:Class")
    ],
    token: Annotated[
        str, typer.Option(envvar="CHIEUBAI_TOKEN", help="A bot's token, from POST /api/me/bots.")
    ],
    games: Annotated[
        int | None,
        typer.Option(
            parser=count_from(1, 10**9), show_default="until Ctrl+C", help="Leave after this many."
        ),
    ] = None,
) -> None:
    """Seat a bot at a live table, and print a line for each game."""
    import asyncio

    from chieubai.bots.loading import BotError
    from chieubai.live.api import LiveError, TableLink
    from chieubai.live.player import play_live

    # A shell starts a background job with SIGINT ignored, which would disarm SIGTERM too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        asyncio.run(play_live(TableLink.read(link), token, name, games, print))
    except (LiveError, BotError) as error:
        if isinstance(error, BotError):
            typer.echo(error.traceback, err=True, nl=False)
        fail(" ".join(str(error).splitlines()))
    except KeyboardInterrupt:
        print("Stopped.")
