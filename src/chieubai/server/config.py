"""How a server is set up."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from random import Random, SystemRandom
from typing import Final

from msgspec import Struct, field

from chieubai.room.pace import Pace
from chieubai.server.limits import Rates

LOOPBACK_NETWORKS: Final = (ip_network("127.0.0.0/8"), ip_network("::1"))


class Config(Struct, frozen=True, kw_only=True):
    data: Path
    host: str = "127.0.0.1"
    port: int = 8000
    lan_address: str | None = None
    database: str | None = None
    """A PostgreSQL URL, in place of SQLite in the data folder."""
    redis: str | None = None
    metrics: tuple[str, int] | None = None
    """The host and port for /metrics, which is never on the public one."""
    invite_only: bool = False
    rates: Rates = Rates()
    proxies: tuple[IPv4Network | IPv6Network, ...] = LOOPBACK_NETWORKS
    """Those whose X-Forwarded headers are believed."""
    client: Path = Path(__file__).with_name("static")
    pace: Pace = Pace()
    rng: Random = field(default_factory=SystemRandom)
