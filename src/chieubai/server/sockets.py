"""The open sockets of this process."""

import asyncio
import logging
from collections.abc import Callable
from typing import Final

from aiohttp import WSCloseCode

from chieubai.room.state import Person
from chieubai.server.frames import CLOSE, PING, PONG, TEXT, FrameError, FrameReader, header
from chieubai.server.limits import MAX_MESSAGE_BYTES, MAX_UNSENT_BYTES, Bucket

SWEEP_SECONDS: Final = 10.0
CLOSING_SECONDS: Final = 2.0
_SWEPT_AT_ONCE: Final = 20

logger = logging.getLogger(__name__)


class Socket(asyncio.Protocol):
    """A `Watcher`. It takes a connection over from aiohttp, once the handshake is done."""

    __slots__ = (
        "_deadline",
        "_handshaker",
        "_on_message",
        "_reader",
        "_silent_sweeps",
        "_sockets",
        "_transport",
        "lost",
        "person",
        "rate",
    )

    def __init__(self, transport: asyncio.Transport, sockets: "Sockets", rate: Bucket) -> None:
        self.person: Person | None = None
        self.rate = rate
        """The listener counts messages against it; all other frames are counted here."""
        self.lost: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._transport, self._sockets = transport, sockets
        self._reader: FrameReader | None = FrameReader()
        self._on_message: Callable[[bytes], None] | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._silent_sweeps = 0
        self._handshaker = transport.get_protocol()
        transport.set_protocol(self)
        transport.pause_reading()
        sockets.add(self)

    def listen(self, on_message: Callable[[bytes], None]) -> None:
        """Until this is called, what the client sends waits in the system's buffer."""
        if self._deadline is None and not self._transport.is_closing():
            self._on_message = on_message
            self._transport.resume_reading()

    def send(self, message: bytes) -> None:
        if self._deadline is None:
            outbox = self._sockets.outbox
            if not outbox:
                asyncio.get_running_loop().call_soon(self._sockets.flush)
            outbox.append((self, message))

    def write(self, kind: int, payload: bytes) -> None:
        transport = self._transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()
        else:
            transport.write(header(kind, len(payload)) + payload)

    def close(self, code: WSCloseCode = WSCloseCode.GOING_AWAY) -> None:
        """The client has a moment to read what it was sent, and to answer."""
        if self._deadline or self._transport.is_closing():
            return
        self._on_message = None
        self._deadline = asyncio.get_running_loop().call_later(
            CLOSING_SECONDS, self._transport.abort
        )
        self._sockets.flush()
        self.write(CLOSE, code.to_bytes(2))
        if not self._transport.is_closing():
            self._transport.resume_reading()

    def cut_off(self, code: WSCloseCode = WSCloseCode.POLICY_VIOLATION) -> None:
        """Close, and spend nothing more on what the client sends."""
        self._reader = None
        self.close(code)

    def check_pulse(self) -> None:
        """Ping after a whole sweep of silence, and drop after two more."""
        self._silent_sweeps += 1
        if self._silent_sweeps > 3:
            self._transport.abort()
        elif self._silent_sweeps == 2 and self._deadline is None:
            self.write(PING, b"")

    def data_received(self, data: bytes) -> None:
        self._silent_sweeps = 0
        if reader := self._reader:
            reader.unread += data
            if len(reader.unread) > MAX_MESSAGE_BYTES:
                self.read()
                return
            inbox = self._sockets.inbox
            if not inbox:
                asyncio.get_running_loop().call_soon(self._sockets.read)
            inbox.append(self)

    def read(self) -> None:
        try:
            while (reader := self._reader) and reader.unread and (found := reader.read()):
                kind, payload = found
                if kind == TEXT and self._on_message:
                    self._on_message(payload)
                else:
                    self._answer(kind, payload)
        except FrameError as error:
            self.cut_off(error.code)
        except Exception:
            logger.exception("a message could not be handled")
            self.cut_off(WSCloseCode.INTERNAL_ERROR)

    def connection_lost(self, error: Exception | None) -> None:
        self.read()
        self._sockets.discard(self)
        self._on_message = None
        if self._deadline:
            self._deadline.cancel()
        self._handshaker.connection_lost(error)
        if not self.lost.done():
            self.lost.set_result(None)

    def _answer(self, kind: int, payload: bytes) -> None:
        if kind == CLOSE:
            self.cut_off(WSCloseCode.OK)
            self._transport.close()
        elif not self.rate.take():
            self.cut_off()
        elif kind == PING and self._deadline is None:
            self.write(PONG, payload)


class Sockets(set[Socket]):
    """Reads and writes are done in batches, since taking turns with the kernel slows Python."""

    def __init__(self) -> None:
        super().__init__()
        self.inbox: list[Socket] = []
        self.outbox: list[tuple[Socket, bytes]] = []

    def read(self) -> None:
        inbox, self.inbox = self.inbox, []
        for socket in inbox:
            socket.read()

    def flush(self) -> None:
        outbox, self.outbox = self.outbox, []
        for socket, message in outbox:
            socket.write(TEXT, message)

    async def drop_the_dead(self) -> None:
        """One sweep for all is cheaper than a timer for each, which is reset at each message."""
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
