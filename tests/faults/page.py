"""A page in the fault simulation. It reads a topic only when the room tells it to."""

import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random

MOST_SECONDS_STALE = 4.5
"""A dead node's silence is noticed in 3 s, and a round of telling takes another half."""
_LOOK_SECONDS = 0.5

# What the topics' routes answer with, as nearly as one query each can say it.
_READINGS = {
    "lobby": "SELECT summary FROM tables WHERE is_listed ORDER BY id",
    "me": "SELECT chips, (SELECT sum(chips) FROM seats WHERE player = id) "
    "FROM players WHERE id = :player",
    "me/events": "SELECT id, state, round, status, (SELECT code FROM event_seats "
    "JOIN event_tables USING (event, round) WHERE player = entries.player AND event = id "
    "AND number = table_number AND NOT is_done) "
    "FROM events JOIN entries ON event = id WHERE player = :player ORDER BY id",
    "event": "SELECT state, round, is_break, is_paused, is_ending, next_at, waits_since, "
    "(SELECT group_concat(player || status || is_ready) FROM entries WHERE event = id), "
    "(SELECT group_concat(games || coalesce(turnout, '')) FROM event_seats WHERE event = id) "
    "FROM events WHERE id = :event",
}


class Page:
    def __init__(self, world, person):
        self.world, self.person, self.node = world, person, None
        self._rng, self._read, self._stale_for = Random(person.id), {}, {}
        self._database = sqlite3.connect(world.data / "chieubai.sqlite3")

    def send(self, data):
        message = json.loads(data)
        topic = "me/events" if message["type"] == "seated" else message["topic"]
        assert (message["type"] == "denied") == (topic == "admin"), message
        if topic != "admin":
            self.world.count("topic told")
            self._read[topic], self._stale_for[topic] = self._truth(topic), 0

    async def run(self):
        with closing(self._database):
            try:
                while True:
                    await asyncio.sleep(_LOOK_SECONDS)
                    await self._look()
            finally:
                self._leave()

    def _leave(self):
        if self.node:
            self.node.topics.part(self)

    async def _look(self):
        awake = [node for node in self.world.nodes if node.awake.is_set()]
        if self.node not in awake:
            self._leave()
            self.node, self._read = self._rng.choice(awake) if awake else None, {}
        if self.node:
            latest = self._database.execute("SELECT id FROM events ORDER BY rowid DESC LIMIT 1")
            topics = ["lobby", "me", "me/events", "admin", *(f"event/{id}" for (id,) in latest)]
            await self.node.topics.follow(self, topics)
            self._judge(topic for topic in topics if topic in self._read)

    def _judge(self, topics):
        """Time in which the nodes cannot hear each other does not count."""
        is_deaf = self.world.muted or not all(node.awake.is_set() for node in self.world.nodes)
        for topic in topics:
            if self._read[topic] == self._truth(topic):
                self._stale_for[topic] = 0
            elif not is_deaf:
                self._stale_for[topic] += _LOOK_SECONDS
            assert self._stale_for[topic] <= MOST_SECONDS_STALE, f"never told of a change: {topic}"

    def _truth(self, topic):
        kind, _, event = topic.partition("event/")
        asked = {"player": self.person.id, "event": event}
        return self._database.execute(_READINGS[kind or "event"], asked).fetchall()
