"""CPU a move and memory a connection, for 250 four-seat Sâm lốc tables at full speed.

Run `python bench/server.py [--json]`; `--peers` also runs boardgame.io and Colyseus, three times.
"""

import argparse
import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.load import SEATS, LoadTable, Server, new_session, open_tables

TABLES, WARM_UP_MOVES, MOVES = 250, 20, 120
FIGURES = ("cpu_us_per_move", "kib_per_connection")


async def play(table: LoadTable, moves: int) -> None:
    for _ in range(moves):
        await table.move()


async def measure(server: Server) -> dict[str, float]:
    async with asyncio.timeout(120), new_session() as http:
        _, idle = server.usage()
        tables = await open_tables(http, [server.url], TABLES)
        _, seated = server.usage()
        await asyncio.gather(*(play(table, WARM_UP_MOVES) for table in tables))
        before, _ = server.usage()
        await asyncio.gather(*(play(table, MOVES) for table in tables))
        after, _ = server.usage()
        await asyncio.gather(*(table.close() for table in tables))
    return {
        "cpu_us_per_move": round((after - before) / TABLES / MOVES * 1e6, 1),
        "kib_per_connection": round((seated - idle) / TABLES / SEATS / 1024, 1),
    }


def run_ours() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as data:
        server = Server(Path(data))
        try:
            return uvloop.run(measure(server))
        finally:
            server.kill()


def compare_with_peers() -> dict[str, dict[str, float]]:
    runs: dict[str, list[dict[str, float]]] = {"chieubai": []}
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(Path(__file__).with_name("peers"), scratch, dirs_exist_ok=True)
        install = ["npm", "install", "--no-package-lock", "--silent"]
        subprocess.run(install, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        for _ in range(3):
            runs["chieubai"].append(run_ours())
            output = subprocess.check_output(["node", "peers.js"], cwd=scratch, text=True)
            for line in filter(lambda line: line.startswith("{"), output.splitlines()):
                runs.setdefault(json.loads(line)["peer"], []).append(json.loads(line))
    return {
        name: {key: median(run[key] for run in each) for key in FIGURES}
        for name, each in runs.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--peers", action="store_true")
    args = parser.parse_args()
    results = compare_with_peers() if args.peers else {"chieubai": run_ours()}
    if args.json:
        print(json.dumps(results if args.peers else results["chieubai"]))
        return
    for name, figures in results.items():
        cpu, memory = (figures[key] for key in FIGURES)
        ratio = results["chieubai"]["cpu_us_per_move"] / cpu
        print(
            f"{name:13} {cpu:6.0f} µs a move (ours ÷ this: {ratio:.2f}) {memory:5.0f} KiB a socket"
        )


if __name__ == "__main__":
    main()
