"""A page in the fault simulation. It reads a topic only when the room tells it to."""

import asyncio
import json
from random import Random

MOST_SECONDS_STALE = 4.5
"""A dead node's silence is noticed in 3 s, and a round of telling takes another half."""
_LOOK_SECONDS = 0.5

# What the topics' routes answer with, as nearly as one query each can say it.
_READINGS = {
    "lobby": "SELECT summary FROM tables WHERE is_listed ORDER BY id",
    "me": "SELECT chips, (SELECT sum(chips) FROM seats WHERE player = id) "
    "FROM players WHERE id = ?",
    "me/events": "SELECT id, state, round, status, (SELECT code FROM event_seats "
    "JOIN event_tables USING (event, round) WHERE player = entries.player AND event = id "
    "AND number = table_number AND NOT is_done) "
    "FROM events JOIN entries ON event = id WHERE player = ? ORDER BY id",
    "event": "SELECT state, round, is_break, is_paused, is_ending, next_at, waits_since, "
    "(SELECT group_concat(player || status || is_ready) FROM entries WHERE event = id), "
    "(SELECT group_concat(games || coalesce(turnout, '')) FROM event_seats WHERE event = id) "
    "FROM events WHERE id = ?",
}


class Page:
    def __init__(self, world, person):
        self.world, self.person, self.node = world, person, None
        self._rng, self._read, self._fresh_at = Random(person.id), {}, {}

    def send(self, data):
        message = json.loads(data)
        topic = message["topic"]
        assert (message["type"] == "denied") == (topic == "admin"), message
        if topic != "admin":
            self.world.count("topic told")
            self._read[topic], self._fresh_at[topic] = self._truth(topic), self._now()

    async def run(self):
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            awake = [node for node in self.world.nodes if node.awake.is_set()]
            if self.node not in awake:
                if self.node:
                    self.node.topics.part(self)
                self.node, self._read = self._rng.choice(awake) if awake else None, {}
            if self.node:
                latest = self.world.query("SELECT id FROM events ORDER BY rowid DESC LIMIT 1")
                topics = ["lobby", "me", "me/events", "admin", *(f"event/{id}" for (id,) in latest)]
                await self.node.topics.follow(self, topics)
                self._judge(topic for topic in topics if topic in self._read)

    def _judge(self, topics):
        """Time in which the nodes cannot hear each other does not count."""
        world, now = self.world, self._now()
        is_deaf = world.muted or not all(node.awake.is_set() for node in world.nodes)
        for topic in topics:
            if is_deaf or self._read[topic] == self._truth(topic):
                self._fresh_at[topic] = now
            stale_for = now - max(self._fresh_at[topic], world.woke_at)
            assert stale_for <= MOST_SECONDS_STALE, f"never told of a change to {topic}"

    def _truth(self, topic):
        if topic.startswith("event/"):
            return self.world.query(_READINGS["event"], topic.removeprefix("event/"))
        return self.world.query(_READINGS[topic], *[self.person.id] * (topic != "lobby"))

    def _now(self):
        return asyncio.get_running_loop().time()
