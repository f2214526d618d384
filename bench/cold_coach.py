"""Seconds to the first hint, expert's move and review of Sâm lốc, with nothing compiled.

Run `python -m bench.cold_coach`. The game starts as soon as a real server does, and the reviews'
code is compiled during it. It exits with 1 if a hint takes over 3 s, or if a weaker level moves for
an expert.
"""

import asyncio
import os
import re
import socket
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.load import Server
from tests.support.client import Player, next_deal

LIMIT_SECONDS = 3


async def time_a_hint(tab) -> float:
    await tab.until(lambda: tab.view["moves"], seconds=60)
    asked = perf_counter()
    while (answer := await tab.ask("advise", turn=tab.update["turn"])).get("code"):
        assert answer["code"] == "coach_not_ready", answer
    return perf_counter() - asked


async def time_a_review(player: Player, game: str) -> float:
    asked = perf_counter()
    while (await player.request("GET", f"api/games/{game}/review"))[1].get("code"):
        await asyncio.sleep(0.2)
    return perf_counter() - asked


def report(name: str, seconds: float) -> float:
    print(f"{name:38} {seconds:5.2f} s", flush=True)
    return seconds


async def measure(server: Server, metrics: str) -> bool:
    player = Player(server)
    try:
        player.id = (await player.call("POST", "api/guests", {"name": "An"}))["id"]
        tab = await player.open_table("samloc", seats=4, bots=3, level="expert", turn_seconds=120)
        await next_deal(tab)
        first = report("The first hint", await time_a_hint(tab))
        asked = perf_counter()
        await tab.move("decline")
        await tab.until(lambda: len(tab.view["log"]) > 1, seconds=60)
        report("The first expert's move, with its pause", perf_counter() - asked)
        report("CPU time of all processes so far", server.usage()[0])

        while not tab.view["result"]:
            await tab.until(lambda: tab.view["moves"] or tab.view["result"], seconds=60)
            if moves := tab.view["moves"]:
                move = Random(1).choice(moves)
                await tab.move(" ".join([move["verb"], *move.get("cards", [])]))
        review = asyncio.create_task(time_a_review(player, tab.table["deal"]["id"]))
        await next_deal(tab)
        second = report("A hint beside the first review", await time_a_hint(tab))
        report("The first review", await review)

        async with player.http.get(metrics) as reply:
            (count,) = re.findall(r"^chieubai_stand_in_moves_total (\d+)", await reply.text(), re.M)
        print(f"{'Moves made by a weaker level':38} {count:>2}")
        return max(first, second) <= LIMIT_SECONDS and count == "0"
    finally:
        await player.close()


def main() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = str(Path(folder, "numba"))
        server = Server(Path(folder, "data"), "--host=127.0.0.1", f"--metrics={port}")
        try:
            return int(not asyncio.run(measure(server, f"http://127.0.0.1:{port}/metrics")))
        finally:
            server.kill()


if __name__ == "__main__":
    sys.exit(main())
