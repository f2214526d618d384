"""What the request handlers share."""

import asyncio
import secrets
import time

from aiohttp import web

from chieubai.bots.coaching import Note
from chieubai.bots.pool import BotPool
from chieubai.room.room import Room
from chieubai.room.table import Surroundings
from chieubai.server.config import Config
from chieubai.server.limits import Limiter, Occupancy, Worker
from chieubai.server.sockets import Sockets
from chieubai.store import players
from chieubai.store.database import Database
from chieubai.store.tables import TableStore


class Context:
    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.database = database
        surroundings = Surroundings(config.rng, config.pace, time.monotonic, time.time)
        self.thinkers = BotPool()
        self.reviews: dict[tuple[str, int], asyncio.Task[list[Note] | None]] = {}
        room_id = database.write_now(players.room_id)
        self.bus = None
        if config.redis:
            # A single node should not spend its start-up and memory on the Redis client.
            from chieubai.server.bus import RedisBus

            self.bus = RedisBus(config.redis, room_id, database.name)
        self.sockets = Sockets()
        self.room = Room(
            TableStore(database), surroundings, self.thinkers, self.bus, self.sockets.close_all_of
        )
        # Cookies ignore the port, so two rooms on one host need different names.
        self.cookie_name = f"chieubai_{room_id}"
        self.requests = Limiter("requests", config.rates.requests)
        self.new_guests = Limiter("new players", config.rates.guests)
        self.new_tables = Limiter("new tables", config.rates.tables)
        self.new_sheets = Limiter("new score sheets", config.rates.sheets)
        self.sign_ins = Limiter("sign-ins", config.rates.sign_ins)
        self.guesses = Limiter("tries at one password", config.rates.guesses)
        self.chat = Limiter("lines of chat", config.rates.chat)
        self.heavy = Limiter("exports and reviews", config.rates.heavy)
        self.costly = Limiter("practice moves, QR codes and replays", config.rates.costly)
        self.connections = Occupancy(config.rates.connections)
        self.admin_token = secrets.token_urlsafe(32)
        self.worker = Worker("compute")
        self.lobby: tuple[float, bytes] = (0.0, b"")
        """When the cached lobby goes stale, and its body."""

    @property
    def is_ready(self) -> bool:
        return self.room.owned.has_lease and (self.bus is None or self.bus.is_connected)


CONTEXT = web.AppKey("context", Context)
