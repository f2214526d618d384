"""`chieubai admin`"""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from chieubai.cli.options import DataFolder, count_from, data_folder, fail
from chieubai.server.address_file import ServerAddress, read_address

app = typer.Typer(no_args_is_help=True, help="Look after a running card room.")

Player = Annotated[
    str, typer.Argument(help="A player's id, username or name. id:2 and user:2 say which is meant.")
]
Limit = Annotated[int, typer.Option(parser=count_from(1, 100_000), help="Show at most this many.")]


@app.command()
def players(
    search: Annotated[
        str, typer.Argument(help="Part of a name or username, with or without its marks.")
    ] = "",
    limit: Limit = 50,
    data: DataFolder = None,
) -> None:
    """List players, newest first."""
    rows = []
    for row in ask(data, "players", text=search, limit=limit):
        who = row["id"], row["name"], row["username"] or ""
        mark = "banned" if row["is_banned"] else row["role"] or ""
        inviter = "the group's link" if row["came_by"] == "group" else row["inviter"] or ""
        chips = f"{row['wallet']:,}", f"{row['at_tables']:,}"
        rows.append((*who, *chips, _when(row["joined_at"]), inviter, mark))
    _print_table(("Id", "Name", "Username", "Wallet", "At tables", "Joined", "Let in by", ""), rows)


@app.command()
def ban(player: Player, data: DataFolder = None) -> None:
    """Shut a player out. A game that they are in is timed out, and their chips are kept."""
    print(f"{ask(data, 'ban', target=player)['player']} is banned.")


@app.command()
def unban(player: Player, data: DataFolder = None) -> None:
    """Let a banned player back in."""
    print(f"{ask(data, 'unban', target=player)['player']} may play again.")


@app.command()
def reset_password(player: Player, data: DataFolder = None) -> None:
    """Give a player a new random password, and sign them out everywhere."""
    answer = ask(data, "reset-password", target=player)
    print(f"The new password of {answer['player']} is {answer['password']}")


@app.command()
def reports(limit: Limit = 20, data: DataFolder = None) -> None:
    """Read chat that players reported, newest first."""
    found = ask(data, "reports", limit=limit)
    for report in found:
        reporter = f"{report['reporter_name']} (id {report['reporter']})"
        print(f"{_when(report['at'])}, table {report['table_id']}, reported by {reporter}")
        for line in report["lines"]:
            mark = ">" if line is report["lines"][-1] else " "
            said = line["text"] or f"[{line['phrase']}]"
            if line["to"]:
                said += f" to {line['to_name']} (id {line['to']})"
            print(f"  {mark} {line['name']} (id {line['player']}): {said}")
    if not found:
        print("Nothing has been reported.")


@app.command()
def tables(limit: Limit = 50, data: DataFolder = None) -> None:
    """List tables, private ones too, newest first."""
    rows = []
    for row in ask(data, "tables", limit=limit):
        game, stake = row["settings"]["game"], row["settings"]["stake"]
        rows.append((row["id"], game, stake, ", ".join(row["people"]), row["bots"], row["games"]))
    _print_table(("Code", "Game", "Stake", "People", "Bots", "Games"), rows)


@app.command()
def close(
    table: Annotated[str, typer.Argument(help="The table's code.")],
    data: DataFolder = None,
) -> None:
    """Close a table. A running game is void, and everybody's chips go back to their wallet."""
    ask(data, "close", target=table)
    print(f"Table {table.upper()} is closed, and its chips are refunded.")


@app.command()
def invite(
    uses: Annotated[
        int, typer.Option(parser=count_from(1, 10_000), help="How many may join by it.")
    ] = 10,
    days: Annotated[int, typer.Option(parser=count_from(1, 3_650), help="How long it lasts.")] = 7,
    data: DataFolder = None,
) -> None:
    """Print an invitation link for an invite-only room."""
    answer = ask(data, "invite", uses=uses, days=days)
    print(answer["link"])
    if not answer["invite_only"]:
        typer.echo("On this computer nobody needs it; --invite-only changes that.", err=True)


@app.command()
def owner_link(data: DataFolder = None) -> None:
    """Print a link that makes whoever opens it an owner. It works once, within two days."""
    print(ask(data, "owner-link")["link"])


def find_server(data: Path | None) -> ServerAddress:
    folder = data_folder(data)
    try:
        return read_address(folder)
    except PermissionError:
        fail(f"only the user who runs the server can read {folder}")
    except (OSError, ValueError):
        fail(f"no server is running on {folder}; start it, or name its folder with --data")


def ask(data: Path | None, verb: str, **arguments: object) -> Any:
    from urllib.error import HTTPError
    from urllib.request import ProxyHandler, Request, build_opener

    server = find_server(data)
    headers = {"Authorization": f"Bearer {server.token}"}
    request = Request(f"{server.url}api/admin/{verb}", json.dumps(arguments).encode(), headers)
    try:
        # The token must not pass through a proxy that the environment names.
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return json.load(response)
    except HTTPError as error:
        is_ours = error.headers.get_content_type() == "application/json"
        fail(json.load(error).get("message", error.reason) if is_ours else str(error))
    except OSError:
        fail(f"the server at {server.url} does not answer; is it running?")


def _when(unix_time: int) -> str:
    return f"{datetime.fromtimestamp(unix_time):%Y-%m-%d %H:%M}"


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    # Names are players' text, so nothing in them is read as markup.
    Console(markup=False, emoji=False, highlight=False).print(table)
