"""Scripted players finish a three-round event on one real server.

Run `python -m bench.event [PLAYERS] [--games N]`. The peer of seating a round is opening as many
ordinary tables on the same server, with the same number of players sitting down.
"""

import argparse
import asyncio
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter

import aiohttp
import uvloop

from bench.load import (
    ON_EVERY_PAGE,
    OPENED_AT_ONCE,
    SEATS,
    LoadTable,
    Player,
    Server,
    choose,
    new_session,
)

ROUNDS = 3
BREAK_SECONDS = 5


class Entrant:
    def __init__(self, http: aiohttp.ClientSession, seed: int) -> None:
        self.player, self._rng = Player(http, self._note), Random(seed)
        self._news = asyncio.Event()
        self._seen: asyncio.Queue[dict] = asyncio.Queue()
        self.looks: list[float] = []
        self.seated_at: dict[int, float] = {}

    async def follow(self, url: str, event: str) -> None:
        """Do as the page does: read what the room says has changed, and go to each new table."""
        topic, visited = f"event/{event}", set()
        paths = {"me/events": "me/events", topic: f"events/{event}?top=50"}
        changed = {each: asyncio.Event() for each in paths}
        async with await self.player.follow(url, topic) as room, asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(self._read(f"{url}api/{paths[it]}", changed[it])) for it in paths
            ]
            tasks.append(group.create_task(self._hear(room, changed)))
            while (seen := await self._seen.get())["state"] != "over":
                if (code := seen["my_table"]) and code not in visited:
                    visited.add(code)
                    await room.send_json({"type": "follow", "topics": ON_EVERY_PAGE})
                    await self._play(url, code, seen["round"])
                    await room.send_json({"type": "follow", "topics": [*ON_EVERY_PAGE, topic]})
            for task in tasks:
                task.cancel()

    async def _hear(
        self, room: aiohttp.ClientWebSocketResponse, changed: dict[str, asyncio.Event]
    ) -> None:
        while True:
            message = await room.receive_json()
            if message["type"] == "seated":
                self._seen.put_nowait({**message, "state": "running", "my_table": message["table"]})
            elif message["topic"] in changed:
                changed[message["topic"]].set()

    async def _read(self, address: str, has_changed: asyncio.Event) -> None:
        while await has_changed.wait():
            has_changed.clear()
            start = perf_counter()
            answer = await self.player.get(address)
            if "standings" in answer:
                self.looks.append(perf_counter() - start)
            self._seen.put_nowait(answer["events"][0] if "events" in answer else answer)

    async def _play(self, url: str, code: str, round: int) -> None:
        player, last_turn = self.player, None
        player.match = None
        self._news.clear()
        await player.connect(url, code)
        listening = asyncio.create_task(player.listen())
        while not player.match or player.match["played"] < player.match["games"]:
            await self._news.wait()
            self._news.clear()
            self.seated_at.setdefault(round, perf_counter())
            if (view := player.message.view) and view.moves and player.message.turn != last_turn:
                last_turn = player.message.turn
                await player.send("move", turn=last_turn, move=str(choose(view.moves, self._rng)))
        await player.socket.close()
        await listening

    def _note(self, _player: Player) -> None:
        self._news.set()


async def run_all(steps) -> float:
    """Returns the seconds that they took, so many at a time."""

    async def work() -> None:
        for step in steps:
            await step

    start = perf_counter()
    await asyncio.gather(*(work() for _ in range(OPENED_AT_ONCE)))
    return perf_counter() - start


async def open_ordinary_tables(http: aiohttp.ClientSession, url: str, players: int) -> float:
    tables = [LoadTable(http, number) for number in range(players // SEATS)]
    await run_all(player.sign_up(url) for table in tables for player in table.players)
    seconds = await run_all(table.open([url]) for table in tables)
    await run_all(table.close(leave=True) for table in tables)
    return seconds


async def play_event(
    http: aiohttp.ClientSession, server: Server, players: int, games: int
) -> float:
    """Returns the longest that a round took to seat."""
    url, organiser = server.url, Player(http, print)
    entrants = [Entrant(http, number) for number in range(players)]
    await run_all(each.sign_up(url) for each in (organiser, *(e.player for e in entrants)))
    terms = {"rounds": ROUNDS, "games_per_round": games, "seats": SEATS, "break_seconds": 1_800}
    made = await organiser.post(f"{url}api/events", name="Bench", game="samloc", **terms)
    event = f"{url}api/events/{made['id']}"
    entering = await run_all(each.player.post(f"{event}/entries") for each in entrants)
    print(f"{players:,} players entered in {entering:.1f} s")

    following = asyncio.gather(*(each.follow(url, made["id"]) for each in entrants))
    longest = 0.0
    for round in range(1, ROUNDS + 1):
        await asyncio.sleep(BREAK_SECONDS)
        start = perf_counter()
        if round == 1:
            await organiser.post(f"{event}/start")
        else:
            await organiser.post(f"{event}/next-round", after_round=round - 1)
        seen = await organiser.get(event)
        seating = perf_counter() - start
        assert seen["round"] == round and sum(len(t["seats"]) for t in seen["tables"]) == players
        while not seen["is_break"] and seen["state"] == "running":
            if following.done():
                following.result()
            await asyncio.sleep(0.5)
            seen = await organiser.get(f"{event}?top=0")
        arrived = max(each.seated_at[round] for each in entrants) - start
        print(
            f"round {round}: seated in {seating:.2f} s, the last player at their table after "
            f"{arrived:.1f} s, played in {perf_counter() - start:.0f} s"
        )
        longest = max(longest, seating)
    await following

    standings = (await organiser.get(event))["standings"]
    assert [row["games"] for row in standings] == [ROUNDS * games] * players
    assert sum(row["points"] for row in standings) == 0
    looks = statistics.quantiles([each for e in entrants for each in e.looks], n=100)
    print(f"a look at the standings: median {looks[49] * 1e3:.0f} ms, p99 {looks[98] * 1e3:.0f} ms")
    print(f"memory {server.usage()[1] / 1e6:.0f} MB")
    return longest


async def measure(server: Server, players: int, games: int) -> None:
    async with new_session() as http:
        longest = await play_event(http, server, players, games)
        peer = await open_ordinary_tables(http, server.url, players)
    print(f"as many ordinary tables: {peer:.2f} s; the slowest seating is {longest / peer:.2f}×")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="?", default=1_000, help="a multiple of 4")
    parser.add_argument("--games", type=int, default=2, help="in a round")
    given = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            uvloop.run(asyncio.wait_for(measure(server, given.players, given.games), 900))
        finally:
            server.kill()
        subprocess.run([sys.executable, "-m", "chieubai", "audit", "--data", folder], check=True)


if __name__ == "__main__":
    main()
