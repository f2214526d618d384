"""A loopback proxy that stands for a slow line, for sockets' messages as much as for requests."""

import asyncio
import threading
from asyncio import StreamReader, StreamWriter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic
from urllib.parse import urlsplit

PACKET_BYTES = 1460
READ_AHEAD_SECONDS = 0.01


@dataclass
class Direction:
    """One way of the line. All connections share it."""

    delay: float
    bytes_a_second: float
    busy_until: float = 0.0

    def send(self, size: int) -> float:
        """Returns when so many more bytes will have arrived."""
        self.busy_until = max(self.busy_until, monotonic()) + size / self.bytes_a_second
        return self.busy_until + self.delay


async def _carry(reader: StreamReader, writer: StreamWriter, way: Direction) -> None:
    """It reads no faster than the line sends, so that a large file does not hold up the others."""
    loop = asyncio.get_running_loop()
    with suppress(ConnectionError):
        while packet := await reader.read(PACKET_BYTES):
            loop.call_at(way.send(len(packet)), _deliver, writer, packet)
            await asyncio.sleep(way.busy_until - monotonic() - READ_AHEAD_SECONDS)
    loop.call_at(way.send(1), writer.close)


def _deliver(writer: StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


async def _connect(
    port: int, up: Direction, down: Direction, reader: StreamReader, writer: StreamWriter
) -> None:
    # The handshakes of TCP and of TLS 1.3 take a round trip each.
    await asyncio.sleep(2 * (up.delay + down.delay))
    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(_carry(reader, far_writer, up), _carry(far_reader, writer, down))


@contextmanager
def slow_line(url: str, round_trip: float, down: float, up: float) -> Iterator[str]:
    """Yields the address at which `url` is reached over the line. Speeds are in bytes a second."""
    ways = Direction(round_trip / 2, up), Direction(round_trip / 2, down)
    loop = asyncio.new_event_loop()
    serve = partial(_connect, urlsplit(url).port, *ways)
    threading.Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.start_server(serve, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    finally:
        loop.call_soon_threadsafe(server.close)
