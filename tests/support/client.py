"""A player who talks to a real server, and remembers everything that it sent."""

import asyncio
import itertools
import json
import secrets
from contextlib import suppress
from random import Random

import aiohttp

from chieubai.records.fairness import hash_seed


def fill_in_log(update, last_view):
    """Put back the events that were sent before, as every client must."""
    if start := update["log_start"]:
        assert len(last_view["log"]) == start, "events were skipped or sent twice"
        update["view"]["log"][:0] = last_view["log"]


def next_randomness(table, seed):
    """The seed's hash, or the seed itself once the table has closed its list."""
    if table["line_up"]:
        return {"type": "seed", "root": table["next_root"], "seed": seed}
    return {"type": "commit_seed", "root": table["next_root"], "hash": hash_seed(seed)}


def move_text(move):
    return " ".join([move["verb"], *move.get("cards", ()), str(move.get("chips", ""))])


def any_move(view, rng):
    """It never declares."""
    return move_text(rng.choice([move for move in view["moves"] if move["verb"] != "declare"]))


class Player:
    def __init__(self, server):
        self.server = server
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self.tabs = []
        self.id = None

    async def request(self, method, path, body=None, **options):
        async with self.http.request(method, self.server.url + path, json=body, **options) as reply:
            return reply.status, await reply.json()

    async def call(self, method, path, body=None):
        status, answer = await self.request(method, path, body)
        assert status < 300, answer
        return answer

    async def me(self):
        return (await self.call("GET", "api/session"))["me"]

    async def open_table(self, game="samloc", **settings):
        made = await self.call("POST", "api/tables", {"game": game, **settings})
        return await self.watch(made["id"])

    async def watch(self, code, **options):
        socket = await self.http.ws_connect(f"{self.server.url}api/tables/{code}/socket", **options)
        tab = Tab(self, code, socket)
        self.tabs.append(tab)
        await tab.until(lambda: tab.messages)
        return tab

    async def join(self, code, **options):
        tab = await self.watch(code)
        await tab.do("sit", **options)
        return tab

    async def close(self):
        for tab in self.tabs:
            await tab.close()
        await self.http.close()


class Tab:
    def __init__(self, player, code, socket):
        self.player, self.code, self.socket = player, code, socket
        self.messages = []
        self.seed = secrets.token_hex(16)
        self.update = self.table = self.view = None
        self._ids = itertools.count(1)
        self._news = asyncio.Event()
        self.reader = asyncio.create_task(self._read())
        self.reader.add_done_callback(lambda _: self._news.set())

    async def _read(self):
        async for frame in self.socket:
            if frame.type != aiohttp.WSMsgType.TEXT:
                break
            message = json.loads(frame.data)
            self.messages.append(message)
            if message["type"] == "update":
                fill_in_log(message, self.view)
                self.update, self.view = message, message["view"]
                self.table = message.get("table", self.table)
            if "table" in message and self.seat:
                with suppress(ConnectionError):
                    await self.socket.send_json(next_randomness(self.table, self.seed))
            self._news.set()

    async def until(self, condition, seconds=20):
        async with asyncio.timeout(seconds):
            while not (found := condition()):
                if self.reader.done():
                    raise ConnectionError(f"the socket has closed after {self.messages[-1:]}")
                self._news.clear()
                await self._news.wait()
        return found

    async def ask(self, type, **fields):
        """Send a command and return its answer, be it an update or a refusal."""
        number, seen = next(self._ids), len(self.messages)
        await self.socket.send_json({"type": type, "id": number, **fields})
        answers = await self.until(
            lambda: [m for m in self.messages[seen:] if number in (m.get("ack"), m.get("id"))]
        )
        return answers[0]

    async def do(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "update", answer
        return answer

    async def move(self, text):
        await self.until(lambda: self.view and self.view["moves"])
        return await self.do("move", turn=self.update["turn"], move=text)

    async def sync(self):
        """Catch up with everything that the server has done so far."""
        seen = len(self.messages)
        await self.socket.send_json({"type": "sync"})
        await self.socket.send_json({"type": "ping"})
        await self.until(lambda: any(m["type"] == "pong" for m in self.messages[seen:]))
        await self.until(lambda: any("table" in m for m in self.messages[seen:]))

    @property
    def seat(self):
        mine = (s for s in self.table["seats"] if s["player"] == self.player.id and not s["bot"])
        return next(mine, None)

    @property
    def game_number(self):
        return self.table["deal"]["number"] if self.table["deal"] else 0

    async def play_out(self, rng):
        """Make random moves, but never declare, until this game is over."""
        while await self.until(lambda: self.view["moves"] or self.view["result"]):
            if self.view["result"]:
                return self.view["result"]
            answer = await self.ask("move", turn=self.update["turn"], move=any_move(self.view, rng))
            assert answer["type"] == "update" or answer["code"] == "too_late", answer
        raise AssertionError

    async def close(self):
        await self.socket.close()
        await self.reader


async def next_deal(*tabs):
    number = tabs[0].game_number + 1
    for tab in tabs:
        await tab.do("ready")
    for tab in tabs:
        await tab.until(lambda tab=tab: tab.game_number == number)


async def play_game(*tabs, seed=1):
    await next_deal(*tabs)
    results = await asyncio.gather(*(tab.play_out(Random(seed)) for tab in tabs))
    return results[0]
