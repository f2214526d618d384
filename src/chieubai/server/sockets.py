"""The open sockets of this process."""

import asyncio
import struct
from typing import Final

from aiohttp import WSCloseCode, web

from chieubai.room.state import Person
from chieubai.server.limits import MAX_UNSENT_BYTES

_TEXT_FRAME: Final = 0x81


class Socket:
    """A `Watcher`. It frames messages itself, since aiohttp's sending waits for a slow reader."""

    __slots__ = ("_closing", "_transport", "_websocket", "person")

    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.person: Person | None = None
        self._websocket = websocket
        self._transport = transport
        self._closing: asyncio.Task[bool] | None = None

    def send(self, message: bytes) -> None:
        transport, size = self._transport, len(message)
        if transport.is_closing() or self._websocket.closed:
            return
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()
        elif size < 126:
            transport.write(struct.pack("!BB", _TEXT_FRAME, size) + message)
        elif size < 65_536:
            transport.write(struct.pack("!BBH", _TEXT_FRAME, 126, size) + message)
        else:
            transport.write(struct.pack("!BBQ", _TEXT_FRAME, 127, size) + message)

    def close(self) -> None:
        if self._closing is None:
            self._closing = asyncio.create_task(self._websocket.close(code=WSCloseCode.GOING_AWAY))


class Sockets(set[Socket]):
    def close_all_of(self, player: int) -> None:
        for socket in self:
            if socket.person and socket.person.id == player:
                socket.close()
