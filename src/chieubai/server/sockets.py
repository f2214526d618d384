"""The open sockets of this process."""

import asyncio
import struct
from typing import Final

from aiohttp import WSCloseCode, web

from chieubai.room.state import Person
from chieubai.server.limits import MAX_UNSENT_BYTES

SWEEP_SECONDS: Final = 10.0
_SWEPT_AT_ONCE: Final = 20
_TEXT_FRAME: Final = 0x81
_PING: Final = b"\x89\x00"


class Socket:
    """A `Watcher`. It frames messages itself, since aiohttp's sending waits for a slow reader."""

    __slots__ = ("_closing", "_transport", "_websocket", "person", "silent_sweeps")

    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.person: Person | None = None
        self.silent_sweeps = 0
        self._websocket = websocket
        self._transport = transport
        self._closing: asyncio.Task[bool] | None = None

    def send(self, message: bytes) -> None:
        transport, size = self._transport, len(message)
        if self._closing or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()
        elif size < 126:
            transport.write(struct.pack("!BB", _TEXT_FRAME, size) + message)
        elif size < 65_536:
            transport.write(struct.pack("!BBH", _TEXT_FRAME, 126, size) + message)
        else:
            transport.write(struct.pack("!BBQ", _TEXT_FRAME, 127, size) + message)

    def check_pulse(self) -> None:
        """Ping after a whole sweep of silence, and drop after two more."""
        self.silent_sweeps += 1
        if self.silent_sweeps > 3:
            self._transport.abort()
        elif self.silent_sweeps == 2 and not self._transport.is_closing():
            self._transport.write(_PING)

    def close(self, code: WSCloseCode = WSCloseCode.GOING_AWAY) -> None:
        if self._closing is None:
            self._closing = asyncio.create_task(self._websocket.close(code=code))

    async def close_for_abuse(self) -> None:
        self.close(WSCloseCode.POLICY_VIOLATION)
        assert self._closing is not None
        await self._closing


class Sockets(set[Socket]):
    async def drop_the_dead(self) -> None:
        """One sweep for all is cheaper than aiohttp's heartbeat, which is reset at each message."""
        while True:
            # Spread over the whole period, since a burst of pings would hold up moves.
            everybody = list(self)
            parts = len(everybody) // _SWEPT_AT_ONCE + 1
            for part in range(parts):
                await asyncio.sleep(SWEEP_SECONDS / parts)
                for socket in everybody[part::parts]:
                    socket.check_pulse()

    def close_all_of(self, player: int) -> None:
        for socket in self:
            if socket.person and socket.person.id == player:
                socket.close()
