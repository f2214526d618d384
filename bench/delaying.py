"""A loopback proxy that stands for a slow line, for sockets' messages as much as for requests."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic
from urllib.parse import urlsplit

PACKET_BYTES = 1460


@dataclass
class Direction:
    """One way of the line. All connections share it."""

    delay: float
    bytes_a_second: float
    busy_until: float = 0.0

    def arrival(self, size: int, ready_at: float) -> float:
        self.busy_until = max(self.busy_until, monotonic()) + size / self.bytes_a_second
        return max(self.busy_until, ready_at) + self.delay


async def _carry(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: Direction, ready_at: float
) -> None:
    """It reads no faster than the line sends, so that a large file does not hold up the others."""
    loop = asyncio.get_running_loop()
    with suppress(ConnectionError):
        while packet := await reader.read(PACKET_BYTES):
            loop.call_later(way.arrival(len(packet), ready_at) - monotonic(), writer.write, packet)
            await asyncio.sleep(way.busy_until - monotonic() - 0.01)
    await asyncio.sleep(way.arrival(1, ready_at) - monotonic())
    writer.close()


async def _connect(
    port: int, up: Direction, down: Direction, *near: asyncio.StreamReader | asyncio.StreamWriter
) -> None:
    # The handshakes of TCP and of TLS 1.3 take a round trip each.
    ready_at = monotonic() + 2 * (up.delay + down.delay)
    far = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(_carry(near[0], far[1], up, ready_at), _carry(far[0], near[1], down, 0))


@contextmanager
def slow_line(url: str, round_trip: float, down: float, up: float) -> Iterator[str]:
    """Yields the address at which `url` is reached over the line. Speeds are in bytes a second."""
    ways = Direction(round_trip / 2, up), Direction(round_trip / 2, down)
    loop = asyncio.new_event_loop()
    serve = partial(_connect, urlsplit(url).port, *ways)
    server = loop.run_until_complete(asyncio.start_server(serve, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    finally:
        loop.call_soon_threadsafe(server.close)
