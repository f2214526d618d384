"""What the request handlers share."""

import time
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from random import Random, SystemRandom

from aiohttp import web
from msgspec import Struct, field

from chieubai.room.bot_driver import think_in_thread
from chieubai.room.pace import Pace
from chieubai.room.room import Room
from chieubai.room.table import Surroundings
from chieubai.server.limits import Limiter, Rates
from chieubai.store import players
from chieubai.store.database import Database
from chieubai.store.tables import TableStore


class Config(Struct, frozen=True, kw_only=True):
    data: Path
    host: str = "127.0.0.1"
    port: int = 8000
    lan_address: str | None = None
    rates: Rates = Rates()
    proxies: tuple[IPv4Network | IPv6Network, ...] = (ip_network("127.0.0.0/8"), ip_network("::1"))
    """Those whose X-Forwarded headers are believed."""
    client: Path = Path(__file__).with_name("static")
    pace: Pace = Pace()
    rng: Random = field(default_factory=SystemRandom)


class Context:
    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.database = database
        self.tables = TableStore(database)
        surroundings = Surroundings(config.rng, config.pace, time.monotonic, time.time)
        self.room = Room(self.tables, surroundings, think_in_thread)
        # Cookies ignore the port, so two rooms on one host need different names.
        self.cookie_name = f"chieubai_{database.write_now(players.room_id)}"
        self.requests = Limiter("requests", config.rates.requests)
        self.new_guests = Limiter("new players", config.rates.guests)
        self.new_tables = Limiter("new tables", config.rates.tables)
        self.lobby: tuple[float, bytes] = (0.0, b"")
        """When the cached lobby goes stale, and its body."""


CONTEXT = web.AppKey("context", Context)
