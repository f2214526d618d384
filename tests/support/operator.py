"""Runs the operator's data commands, on small rooms made for them."""

import asyncio
from contextlib import asynccontextmanager, closing
from random import Random

from typer.testing import CliRunner

from chieubai.cli import app
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.players import create_guest
from tests.support.client import Player, move_text, next_deal, play_game


def command(*arguments, **environment):
    runner = CliRunner(env=environment)
    return runner.invoke(app, list(map(str, arguments)), catch_exceptions=False)


def succeeds(*arguments):
    result = command(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def refusal(*arguments):
    """The one line that a command fails with."""
    result = command(*arguments)
    assert (result.exit_code, result.stdout) == (1, ""), result.output
    (line,) = result.stderr.splitlines()
    return line


def small_room(folder, *statements):
    """A stopped SQLite room with one player, after these SQL statements."""
    folder.mkdir()
    with closing(Database(folder / SQLITE_FILE)) as database:
        database.upgrade()
        database.write_now(lambda db: create_guest(db, "An"))
        database.write_now(lambda db: [db.exec_driver_sql(sql) for sql in statements])
    return folder


@asynccontextmanager
async def second_game_under_way(server):
    """Two people's tabs, after one whole game of Xì tố and the deal of the next."""
    people = Player(server), Player(server)
    try:
        for person, name in zip(people, ("An", "Bình"), strict=True):
            person.id = (await person.call("POST", "api/guests", {"name": name}))["id"]
        first = await people[0].open_table("xito", seats=2, stake=1)
        tabs = first, await people[1].join(first.code)
        await play_game(*tabs)
        for tab in tabs:
            await tab.do("rebuy", to=200)
        await next_deal(*tabs)
        mover = next(tab for tab in tabs if tab.view["moves"])
        move = next(move for move in mover.view["moves"] if move["verb"] != "fold")
        await mover.move(move_text(move))
        for tab in tabs:
            await tab.sync()
        yield tabs
    finally:
        for person in people:
            await person.close()


async def finish_at(server, tabs, views):
    """The same browsers find the game as `views` show it on another server, and play it out."""
    for tab in tabs:
        tab.player.server = server
    again = [await tab.player.watch(tab.code) for tab in tabs]
    assert [tab.view for tab in again] == views
    assert not again[0].view["result"]
    await asyncio.gather(*(tab.play_out(Random(2)) for tab in again))
    assert len((await again[0].player.call("GET", "api/me/games"))["games"]) == 2
