"""Real faults under load: servers, PostgreSQL and Redis as processes, and players who hold on.

Run `python -m tests.faults.real [KILLS] [TABLES]` for the long version of the tests beside it.
"""

import asyncio
import json
import resource
import signal
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from random import Random

import aiohttp
import psutil

from tests.faults.witness import Witness
from tests.support.client import Player, any_move, next_randomness
from tests.support.server import Server

SILENCE_SECONDS = 3
MOVE_SECONDS = 0.03
NEVER_TIMES_OUT = {"turn_scale": 10}


class Regular:
    """Plays at one table and reconnects whenever it must, to the next node if its own is mute."""

    def __init__(self, crowd, player, code, rng):
        self.crowd, self.player, self.code, self.rng = crowd, player, code, rng
        self.moves = self.pauses = self._asked = self._updates = 0

    async def play_forever(self, node):
        while True:
            updates = self._updates
            with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                await self._play(f"{node.url}api/tables/{self.code}/socket")
            await asyncio.sleep(0.1)
            # A table that waits is silent too. Two who each left it for a frozen node, in turn,
            # would never meet.
            if self._updates == updates:
                nodes = self.crowd.nodes
                node = nodes[(nodes.index(node) + 1) % len(nodes)]

    async def _play(self, address):
        async with asyncio.timeout(SILENCE_SECONDS):
            closing = aiohttp.ClientWSTimeout(ws_close=0.1)
            socket = await self.player.http.ws_connect(address, timeout=closing)
        witness, table, done = Witness(self.crowd.told), None, set()
        async with socket:
            while (frame := await socket.receive(SILENCE_SECONDS)).type == aiohttp.WSMsgType.TEXT:
                message = json.loads(frame.data)
                assert message["type"] != "closed", message
                self.pauses += message["type"] == "paused"
                if message["type"] == "refused":
                    done.clear()
                    await socket.send_json({"type": "sync"})
                elif message["type"] == "update":
                    self._updates += 1
                    table = message.get("table", table)
                    witness.saw(message, table, self.player.id)
                    self.moves += message.get("ack") == self._asked
                    await self._act(socket, message, table, done)

    async def _act(self, socket, update, table, done):
        view, root = update["view"], table["next_root"]
        if view and view["moves"] and update["turn"] not in done:
            done.add(update["turn"])
            await asyncio.sleep(MOVE_SECONDS)
            text = any_move(view, self.rng)
            self._asked += 1
            command = {"type": "move", "id": self._asked, "turn": update["turn"], "move": text}
            await socket.send_json(command)
        elif view is None or view["result"]:
            if "table" in update:
                await socket.send_json(next_randomness(table, "0" * 32))
            if root in done:
                return
            done.add(root)
            await socket.send_json({"type": "ready", "id": 10**9})


class Crowd:
    def __init__(self, nodes):
        self.nodes, self.told, self.regulars, self.tasks = nodes, {}, [], []

    async def seat(self, number):
        """Two people and a bot. The table opens on one node, and the second sits by another."""
        code, seating = None, {"chips": 500, "auto_rebuy": True}
        for place in range(2):
            node = self.nodes[(number + place) % len(self.nodes)]
            player = Player(node)
            player.id = (await player.call("POST", "api/guests", {"name": "Regular"}))["id"]
            if code:
                await (await player.join(code, **seating)).close()
            else:
                table = {"game": ("samloc", "xito")[number % 2], "seats": 3, "bots": 1, "stake": 1}
                code = (await player.call("POST", "api/tables", {**table, **seating}))["id"]
            self.regulars.append(Regular(self, player, code, Random(player.id)))
            self.tasks.append(asyncio.create_task(self.regulars[-1].play_forever(node)))

    async def until(self, condition, seconds=90):
        """Returns how long that took."""
        start = time.monotonic()
        async with asyncio.timeout(seconds):
            while not condition():
                for task in filter(asyncio.Task.done, self.tasks):
                    task.result()
                await asyncio.sleep(0.02)
        return time.monotonic() - start

    async def plays_on(self, moves=2):
        """Wait until every player has had more moves acknowledged."""
        goals = {regular: regular.moves + moves for regular in self.regulars}
        return await self.until(lambda: all(each.moves >= goal for each, goal in goals.items()))

    async def is_told_of_a_pause(self):
        before = {regular: regular.pauses for regular in self.regulars}
        await self.until(lambda: all(each.pauses > count for each, count in before.items()))


@asynccontextmanager
async def under_load(nodes, tables):
    """Afterwards: no acknowledged move is missing, no game is paid twice, the ledger is at zero."""
    crowd = Crowd(nodes)
    try:
        await asyncio.gather(*(crowd.seat(number) for number in range(tables)))
        await crowd.plays_on()
        yield crowd
        await crowd.plays_on()
    finally:
        for task in crowd.tasks:
            task.cancel()
        await asyncio.wait(crowd.tasks)
        for regular in crowd.regulars:
            await regular.player.close()
        for node in nodes:
            node.kill()
    Witness(crowd.told).check_against(nodes[0])
    nodes[0].check_books()


async def kill_and_restart(crowd, node, rng):
    await asyncio.sleep(rng.uniform(0.05, 0.4))
    node.kill()
    await asyncio.to_thread(node.start)
    await crowd.plays_on(1)


def limit_file_size(node, size):
    """To the process, a file that cannot grow is as good as a full disk."""
    resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@contextmanager
def frozen(pid):
    """The process and its children stand still, and their connections stay open."""
    (parent := psutil.Process(pid)).suspend()
    family = [parent, *parent.children()]
    try:
        for child in family[1:]:
            child.suspend()
        yield
    finally:
        for process in family:
            process.resume()


async def long_run(folder, kills, tables):
    from tests.support.services import Postgres, Redis

    node, rng = Server(folder, pace=NEVER_TIMES_OUT), Random(1)
    async with under_load([node], tables) as crowd:
        for _ in range(kills):
            await kill_and_restart(crowd, node, rng)
    moves = sum(regular.moves for regular in crowd.regulars)
    print(f"SQLite, {kills} × kill -9: {moves:,} moves in {len(crowd.told):,} games, none lost")

    postgres, redis = Postgres(), Redis()
    try:
        shared = {"database": postgres.new_database(), "redis": redis.url, "pace": NEVER_TIMES_OUT}
        nodes = [Server(folder, **shared) for _ in range(2)]
        async with under_load(nodes, tables) as crowd:
            for name, number in (("kill -9", signal.SIGKILL), ("SIGTERM", signal.SIGTERM)):
                for victim in nodes:
                    victim.signal(number)
                    await asyncio.sleep(0.1)
                    seconds = 0.1 + await crowd.plays_on(2)
                    print(f"Two nodes, {name}: everybody had moved twice after {seconds:.1f} s")
                    victim.process.join()
                    await asyncio.to_thread(victim.start)
    finally:
        redis.crash()
        postgres.remove()


def main(kills=100, tables=20):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(long_run(Path(folder), kills, tables))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
