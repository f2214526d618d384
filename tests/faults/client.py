"""A simulated player's connection, which drops, repeats itself and moves late."""

import asyncio
import json
from contextlib import suppress

import msgspec

from chieubai.protocol.commands import ClientMessage, Visibility
from chieubai.records.fairness import hash_seed
from tests.faults.eyes import Eyes
from tests.faults.witness import Witness
from tests.games.random_games import random_rules
from tests.support.client import move_text


class Client:
    """One socket of a restless player."""

    def __init__(self, world, person, node):
        self.world, self.person, self.node = world, person, node
        self.witness, self.news = Witness(world.acknowledged), asyncio.Event()
        self.eyes = Eyes(world.secrets, person.id)
        self.code = self.link = self.update = self.table = None
        self.is_open, self.last_id = True, 0
        # Those who do not commit send a bare seed, which is left out of the deal.
        self.commits, self.seed = world.rng.random() < 0.8, None
        self.has_chosen_clock = False
        self.has_thought_of_showing = None
        node.clients.add(self)

    def send(self, data):
        if self.is_open and self.node.awake.is_set():
            self.hear(json.loads(data))

    def hear(self, message):
        self.eyes.saw(message)
        if message["type"] == "update":
            self.update, self.table = message, message.get("table", self.table)
            self.witness.saw(message, self.table, self.person.id)
            self.world.clerk.check_update(self.code, message)
            self.world.roll.hear(self)
            self.news.set()

    @property
    def seat(self):
        return next((s for s in self.table["seats"] if s["player"] == self.person.id), None)

    def close(self):
        self.is_open = False
        self.node.clients.discard(self)
        self.world.roll.go(self)
        self.news.set()

    def post(self, type, **fields):
        self.last_id += 1
        command = msgspec.convert({"type": type, "id": self.last_id, **fields}, ClientMessage)
        if type == "show_cards":
            self.world.secrets.asked.add((self.code, fields["deal"], self.person.id))
        self.link.send(command)
        if self.world.happens("command repeated", 0.02):
            delay = self.world.rng.choice((0, 0.05, 2))
            asyncio.get_running_loop().call_later(delay, self._repeat, command)

    def _repeat(self, command):
        if self.is_open:
            self.link.send(command)

    async def play(self):
        world, rng = self.world, self.world.rng
        while self.is_open and not world.happens("disconnect", 0.003):
            with suppress(TimeoutError):
                async with asyncio.timeout(3):
                    await self.news.wait()
            if not self.news.is_set() or not self.is_open:
                return
            await asyncio.sleep(rng.random() * 0.2)
            self.news.clear()
            seen = self.update
            await self.dawdle(seen, rng)
            to_choice = (self.table["wait"] or {}).get("ms_to_choice")
            if to_choice is not None and rng.random() < 0.3:
                await asyncio.sleep(to_choice / 1000)
                if self.is_open and self.table["wait"] and world.count("play on"):
                    world.roll.play_on(self.code)
                    self.post("play_on")
            if self.is_open:
                self.think_of_showing(seen)
                self.act(seen, rng)

    def think_of_showing(self, seen):
        """Whoever it is, and whether or not the game is over: the table must say no."""
        view, deal = seen["view"], self.table["deals"]
        if not view or (moment := (deal, bool(view["result"]))) == self.has_thought_of_showing:
            return
        self.has_thought_of_showing = moment
        if self.world.happens("asked to show", 0.3 if view.get("may_show") else 0.05):
            self.post("show_cards", deal=deal)

    async def dawdle(self, seen, rng):
        if seen["view"] and seen["view"]["moves"] and self.world.happens("late move", 0.005):
            await asyncio.sleep(2)
        if self.is_open and self.table["solo"] and self.world.happens("page hidden", 0.05):
            await self.hide(2)

    async def hide(self, seconds):
        self.link.send(Visibility(is_hidden=True))
        await asyncio.sleep(seconds)
        if self.is_open:
            self.link.send(Visibility(is_hidden=False))

    def leave(self):
        self.post("leave")
        asyncio.get_running_loop().call_later(0.1, self._hang_up)

    def _hang_up(self):
        if self.is_open:
            self.close()
            self.link.part()

    def act(self, seen, rng):
        seat, view = self.seat, seen["view"]
        if self.table["line_up"]:
            if self.commits and self.seed and not self.world.happens("seed withheld", 0.1):
                self.post("seed", root=self.table["next_root"], seed=self.seed)
        elif seat is None:
            self.post("sit", auto_rebuy=True, stake=self.table["settings"]["stake"])
        elif self.world.happens("leave", 0.002) or seat["is_short"]:
            self.leave()
        elif view and view["moves"]:
            moves = [m for m in view["moves"] if m["verb"] != "declare" or rng.random() < 0.1]
            self.post("move", turn=seen["turn"], move=move_text(rng.choice(moves)))
        elif self.table["host"] == self.person.id and self.world.happens("rules change", 0.03):
            now = self.table["settings"]
            rules = random_rules(now["game"], rng, now["seats"], now["stake"])
            self.post("configure", rules=rules, turn_seconds=30, private=False)
        elif not self.has_chosen_clock and not self.table["match"]:
            self.has_chosen_clock = True
            self.post("own_pace", clock=rng.random() < 0.5)
        elif seat["presence"] != "here":
            self.post("back")
        elif not seat["is_ready"] and (view is None or view["result"]):
            root, self.seed = self.table["next_root"], rng.randbytes(16).hex()
            if self.commits:
                self.post("commit_seed", root=root, hash=hash_seed(self.seed))
            else:
                self.post("seed", root=root, seed=self.seed)
            self.post("ready")
