"""Events in virtual time and on real servers, and players who follow them from table to table."""

import asyncio
from contextlib import suppress
from copy import copy
from random import Random

from chieubai.api.context import Context
from chieubai.config import Config
from chieubai.features.events import entering, organising, views
from chieubai.features.events.scheduler import Scheduler
from chieubai.features.events.settings import NewEvent, read_settings
from chieubai.features.registry import AUDITS, FEATURES
from chieubai.protocol.refusals import RefusedError
from chieubai.store.maintenance.audit import audit
from tests.support.client import any_move
from tests.support.operator import succeeds
from tests.support.virtual import Evening, settle


def differences(database):
    return database.read_now(lambda db: audit(db, AUDITS, lambda *_: None)).named


class Competition(Evening):
    async def start(self):
        await super().start()
        self.scheduler = Scheduler(self.database, self.node)
        self.context = Context(
            Config(data=self.data), self.database, self.node, self.bot_pool, "room", FEATURES
        )
        await self.scheduler.start()
        self.ticking = asyncio.create_task(self.scheduler.run())

    async def restart(self, downtime):
        self.ticking.cancel()
        await super().restart(downtime)

    async def open(self, players, game="samloc", rounds=2, games_per_round=2, **settings):
        """Makes the event, and returns those who have entered it."""
        await self.start()
        self.organiser = self.guest("Organiser")
        self.id = await self.make(self.organiser, game, rounds, games_per_round, **settings)
        return [await self.enter(self.guest(f"Player {number}")) for number in range(players)]

    async def make(self, maker, game="xito", rounds=2, games_per_round=2, club=None, **settings):
        env, wanted = self.node.env, NewEvent("Tết", game, rounds, games_per_round, **settings)
        made = read_settings(wanted, env.unix_time())
        return await self.context.write(organising.create, env, maker.id, made, club)

    def at(self, event_id):
        """The same room, with its methods acting on another event."""
        other = copy(self)
        other.id = event_id
        return other

    async def change(self, step):
        await self.scheduler.change(self.id, step)
        await settle()

    async def enter(self, person):
        await self.change(lambda db, event: entering.enter(db, event, person.id))
        return person

    async def withdraw(self, person):
        await self.change(lambda db, event: entering.withdraw(db, event, person.id))

    async def remove(self, person):
        await self.change(lambda db, event: entering.remove(db, event, event.organiser, person.id))

    async def ready(self, person):
        await self.change(lambda db, event: entering.set_ready(db, event, person.id))

    async def begin(self):
        await self.change(lambda db, event: organising.start(db, event, self.node.env))

    async def pause(self, is_paused=True):
        await self.change(lambda _, event: organising.set_paused(event, is_paused=is_paused))

    async def view(self, person=None):
        return await views.view(self.context, self.id, person and person.id, None)

    async def standing(self, person):
        return (await self.view(person)).me.standing

    async def until(self, condition, seconds=1_800):
        """Looks every second. A view is costly, so it is read only when the rows have changed."""

        def read_rows(db):
            names = ("events", "entries", "event_tables", "event_seats")
            return [db.exec_driver_sql(f"SELECT * FROM {name}").all() for name in names]

        async with asyncio.timeout(seconds):
            while not condition(seen := await self.view()):
                rows = self.database.read_now(read_rows)
                while self.database.read_now(read_rows) == rows:
                    await asyncio.sleep(1)
        return seen

    async def result(self):
        """The event at its end, when its tables have closed and the audit has agreed."""
        seen = await self.until(lambda event: event.state != "running")
        await asyncio.sleep(16)
        assert self.query("SELECT id FROM tables") == []
        assert differences(self.database) == []
        assert self.query("SELECT DISTINCT chips FROM players") == [(10_000,)]
        assert await self.view() == seen
        return seen

    async def go_to_table(self, person):
        return await self.connect((await self.view(person)).my_table, person)

    def follow(self, *people):
        """They go to each table of theirs and play there, but never say that a break may end."""
        return [asyncio.create_task(self._follow(person)) for person in people]

    async def _follow(self, person):
        rng = Random(person.id)
        while True:
            if code := (await self.view(person)).my_table:
                with suppress(RefusedError):
                    await self.play_at(await self.connect(code, person), rng)
            await asyncio.sleep(5)

    async def play_at(self, client, rng, games=None):
        while client.table and not client.is_closed:
            if client.table["match"]["played"] >= (games or client.table["match"]["games"]):
                return
            if not client.seat or client.seat["presence"] == "leaving":
                return
            if client.view and client.view["moves"]:
                client.post("move", turn=client.update["turn"], move=any_move(client.view, rng))
            elif not client.seat["is_ready"] and (not client.view or client.view["result"]):
                client.post("ready")
            await asyncio.sleep(0.25)


NEW_EVENT = {"name": "Giải Tết", "game": "xito", "rounds": 2, "games_per_round": 2}


def check_audit(server):
    where = ["--database", server.postgres_url] if server.postgres_url else []
    succeeds("audit", "--data", server.data, *where)


async def make_event(organiser, people, **settings):
    """On a real server. Returns the event's path."""
    made = await organiser.call("POST", "api/events", {**NEW_EVENT, **settings})
    for person in people:
        await person.call("POST", f"api/events/{made['id']}/entries", {})
    return f"api/events/{made['id']}"


async def follow(player, path):
    """Plays every game of theirs on a real server, and is ready at each break."""
    while (seen := await player.call("GET", path))["state"] in ("open", "running"):
        if seen["my_table"]:
            tab = await player.watch(seen["my_table"])
            while (match := tab.table["match"])["played"] < match["games"]:
                if not tab.view or tab.view["result"]:
                    await tab.do("ready")
                await tab.until(lambda tab=tab, match=match: tab.game_number > match["played"])
                await tab.play_out(Random(player.id))
        elif seen["is_break"]:
            await player.call("POST", f"{path}/ready", {})
        await asyncio.sleep(0.05)
