"""Many players at a human pace: a move every 2 seconds at each table, and a busy lobby.

Run `python -m bench.crowd [PLAYERS …] [--seconds N]`. With `--soak`, tables also close and open
all the time, and the memory is printed as it goes.
"""

import argparse
import asyncio
import gc
import resource
import tempfile
from pathlib import Path
from random import Random
from statistics import quantiles
from time import monotonic

import uvloop

from bench.load import SEATS, LoadTable, Player, Server, new_session, open_tables

SECONDS_A_MOVE = 2.0
IN_THE_LOBBY = 0.02
"""Besides the players, this share as many visitors follow the lobby, as its page does."""
PING_SECONDS = 3.0
MOST_MOVES_INTO_A_GAME = 30


async def every(seconds: float, until: float, rng: Random):
    due = monotonic() + rng.uniform(0, seconds)
    while due < until:
        await asyncio.sleep(due - monotonic())
        yield
        due += seconds


async def keep_playing(table: LoadTable, until: float, rng: Random, delays: list[float]) -> None:
    async for _ in every(SECONDS_A_MOVE, until, rng):
        delays.append(await table.move())


async def keep_looking(visitor: Player, url: str) -> None:
    """Follow the lobby as its page does."""
    async with await visitor.follow(url, "lobby") as room:
        while True:
            try:
                if (await room.receive_json(timeout=PING_SECONDS)).get("topic") == "lobby":
                    await visitor.get(f"{url}api/tables")
            except TimeoutError:
                await room.send_json({"type": "ping"})


async def hold(server: Server, players: int, seconds: float) -> None:
    rng, delays = Random(1), []
    async with new_session() as http:
        tables: list[LoadTable] = []
        pages: list[asyncio.Task[None]] = []
        # Tables opened early keep moving, or their turns would time out while the rest open.
        while len(tables) < players // SEATS:
            count = min(250, players // SEATS - len(tables))
            fresh = await open_tables(http, [server.url], count, len(tables))
            await asyncio.gather(*(stagger(table, rng) for table in fresh))
            await asyncio.gather(*(table.move() for table in tables))
            tables += fresh
        for _ in range(int(players * IN_THE_LOBBY)):
            await (visitor := Player(http, print)).sign_up(server.url)
            pages.append(asyncio.create_task(keep_looking(visitor, server.url)))
        # The load's own collector would otherwise pause it, and be counted as the server's delay.
        gc.disable()
        (before, _), until = server.usage(), monotonic() + seconds
        await asyncio.gather(*(keep_playing(table, until, rng, delays) for table in tables))
        after, memory = server.usage()
        gc.enable()
        assert all(page.cancel() for page in pages), "a room's socket has closed"
        await asyncio.gather(*pages, return_exceptions=True)
        await asyncio.gather(*(table.close() for table in tables))
    percentiles = quantiles(delays, n=100)
    print(
        f"{players:,} players, {len(delays):,} moves: median {percentiles[49] * 1000:.1f} ms, "
        f"99th percentile {percentiles[98] * 1000:.1f} ms, {memory / 1e6:.0f} MB, "
        f"{(after - before) / len(delays) * 1e6:.0f} µs a move, "
        f"{(after - before) / seconds:.0%} of a core"
    )


async def stagger(table: LoadTable, rng: Random) -> None:
    """So that games end all through the run, as they would, and not together or never."""
    for _ in range(rng.randrange(MOST_MOVES_INTO_A_GAME)):
        await table.move()


async def soak(server: Server, players: int, seconds: float) -> None:
    start, moves, opened = monotonic(), 0, 0

    async def live_a_while(table: LoadTable) -> None:
        for _ in range(200):
            await table.move()
        await table.close(leave=True)

    async with new_session() as http:
        while monotonic() < start + seconds:
            tables = await open_tables(http, [server.url], players // SEATS, opened)
            await asyncio.gather(*map(live_a_while, tables))
            opened, moves = opened + len(tables), moves + 200 * len(tables)
            memory = server.usage()[1] / 1e6
            print(
                f"{monotonic() - start:5.0f} s {opened:,} tables {moves:,} moves {memory:5.0f} MB"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", default=[1_000, 10_000])
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--soak", action="store_true")
    args = parser.parse_args()
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 100_000), hard))
    for players in args.players:
        with tempfile.TemporaryDirectory() as data:
            server = Server(Path(data))
            try:
                run = (soak if args.soak else hold)(server, players, args.seconds)
                uvloop.run(asyncio.wait_for(run, args.seconds + 600))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
