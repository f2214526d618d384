"""The events of the fault simulation: one after another, with a restless organiser."""

import asyncio
from contextlib import suppress

from chieubai.features.events import entering, organising, waiting
from chieubai.features.events.event import UNFINISHED, load
from chieubai.features.events.settings import NewEvent, read_settings
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from tests.support.events import differences

_PLAYING = "SELECT 1 FROM entries WHERE event = ? AND status = 'playing'"


class Organiser:
    def __init__(self, world, entrants):
        self.world, self.entrants, self.cut_short = world, entrants, set()

    def unfinished(self):
        found = self.world.query("SELECT id FROM events WHERE state IN (?, ?)", *UNFINISHED)
        return found[0][0] if found else None

    def table_of(self, person):
        found = self.world.query(
            "SELECT code FROM event_seats JOIN event_tables USING (event, round) "
            "JOIN tables ON id = code WHERE player = ? AND number = table_number AND NOT is_done",
            person.id,
        )
        return found[0][0] if found else None

    async def look(self, node, person):
        """As the event's page does, for a player who has no table."""
        if id := self.unfinished():
            event = node.database.read_now(lambda db: load(db, id))
            self.world.roll.look_at(id)
            if waiting.is_look_news(event, node.env, is_awaited=event.is_waiting):
                await node.scheduler.change(
                    id, lambda db, e: waiting.note_look(db, e, node.env, person.id)
                )

    async def run(self):
        """A request may fail before or after it has had its effect, as over a network."""
        while True:
            await asyncio.sleep(self.world.rng.random())
            if awake := [node for node in self.world.nodes if node.awake.is_set()]:
                with suppress(RefusedError, StorageError, TimeoutError):
                    async with asyncio.timeout(5):
                        await self._act(self.world.rng.choice(awake))

    async def _act(self, node):
        if (event := self.unfinished()) is None:
            await self._make_event(node)
            return
        rng, env = self.world.rng, node.env
        player = rng.choice(self.entrants).id
        steps = {
            "entry": (30, lambda db, e: entering.enter(db, e, player)),
            "ready": (10, lambda db, e: entering.set_ready(db, e, player)),
            "start": (10, lambda db, e: organising.start(db, e, env)),
            "resume": (15, lambda _, e: organising.set_paused(e, is_paused=False)),
            "go on": (2, organising.resume),
            "pause": (2, lambda _, e: organising.set_paused(e, is_paused=True)),
            "withdrawal": (2, lambda db, e: entering.withdraw(db, e, player)),
            "removal": (1, lambda db, e: entering.remove(db, e, e.organiser, player)),
            "early end": (0.3, lambda _, e: organising.end_early(e)),
            "cancellation": (0.3, lambda _, e: organising.cancel(e, env)),
        }
        (name,) = rng.choices(list(steps), [weight for weight, _ in steps.values()])
        if name in ("early end", "cancellation"):
            self.cut_short.add(event)
        if name in ("withdrawal", "removal") and len(self.world.query(_PLAYING, event)) <= 2:
            self.cut_short.add(event)
        await node.scheduler.change(event, steps[name][1])
        self.world.count(name)

    async def _make_event(self, node):
        rng, env = self.world.rng, node.env
        game, seats = rng.choice(("samloc", "xito", "xito")), rng.choice((2, 3, 4))
        wanted = NewEvent("Sim", game, 3, rng.choice((1, 2)), seats, break_seconds=2)
        settings = read_settings(wanted, env.unix_time())
        event = await node.database.write(
            lambda db: organising.create(db, env, self.entrants[0].id, settings)
        )
        for entrant in self.entrants[2:]:
            await node.scheduler.change(
                event, lambda db, e, player=entrant.id: entering.enter(db, e, player)
            )

    async def go_home(self):
        """An event that has begun is then given up."""
        if event := self.unfinished():
            self.cut_short.add(event)
            with suppress(RefusedError):
                await self.world.nodes[0].scheduler.change(
                    event, lambda _, e: organising.set_paused(e, is_paused=False)
                )
        async with asyncio.timeout(900):
            while self.world.query("SELECT id FROM events WHERE state = 'running'"):
                await asyncio.sleep(5)

    def check(self):
        """No round was seated twice or left unplayed, and no game was counted twice."""
        query = self.world.query
        assert not (found := differences(self.world.nodes[0].database)), found
        assert query("SELECT id FROM events WHERE has_news") == []
        for event, played, due in query(
            "SELECT id, played, settings ->> 'games_per_round' "
            "FROM event_tables JOIN events ON id = event"
        ):
            assert played == due or (played < due and event in self.cut_short)
        self.world.tally["event rounds"] = sum(n for (n,) in query("SELECT round FROM events"))
        self.world.tally["events over"] = len(query("SELECT 1 FROM events WHERE state = 'over'"))
