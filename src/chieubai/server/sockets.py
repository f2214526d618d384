"""The open WebSockets of this process, and what is waiting to be written to them."""

import asyncio
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Final

from aiohttp import WSCloseCode, WSMsgType, web

from chieubai.api.limits import MAX_MESSAGE_BYTES, MAX_UNSENT_BYTES
from chieubai.table.person import Person

SWEEP_SECONDS: Final = 10.0
CLOSING_SECONDS: Final = 2.0
ROLL_CALL_SECONDS: Final = 4.0
"""Shorter than any countdown that a silent player gets, so that nobody who has gone is dealt in."""
_SWEPT_AT_ONCE: Final = 20


class Socket:
    """A `Subscriber`."""

    def __init__(self, sockets: "Sockets", transport: asyncio.Transport) -> None:
        # A table must never wait for a client, so a slow one is dropped, not drained.
        self.websocket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=MAX_MESSAGE_BYTES + 1,
            writer_limit=sys.maxsize,
        )
        self._sockets, self.transport = sockets, transport
        self.person: Person | None = None
        self._listening: asyncio.Task[None] | None = None
        self.close_code: WSCloseCode | None = None
        self.silent_sweeps = 0

    def send(self, message: bytes) -> None:
        if self.close_code is None:
            if not self._sockets.outbox:
                self._sockets.has_mail.set()
            self._sockets.outbox.append((self, message))

    def close(self, code: WSCloseCode = WSCloseCode.GOING_AWAY) -> None:
        if self.close_code is None:
            self.close_code = code
            if self._listening:
                self._listening.cancel()

    async def ping(self) -> None:
        with suppress(ConnectionError):
            await self.websocket.ping()

    async def run(self, listening: Coroutine[None, None, None]) -> None:
        """Until it ends or `close` is called. As a task, it wakes without the handler's stack."""
        self._listening = asyncio.create_task(listening)
        try:
            await self._listening
        except (asyncio.CancelledError, ConnectionError):
            self.close()

    async def finish(self) -> None:
        """The client has a moment to read what it was sent, and to answer."""
        self.close_code = self.close_code or WSCloseCode.OK
        await self._sockets.flush()
        await self.websocket.close(code=self.close_code, drain=False)
        if self.transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(CLOSING_SECONDS, self.transport.abort)


class Sockets(set[Socket]):
    def __init__(self) -> None:
        self.outbox: list[tuple[Socket, bytes]] = []
        self.has_mail = asyncio.Event()

    async def write_forever(self) -> None:
        """One task writes for all sockets, which costs less than waking one for each."""
        while True:
            await self.has_mail.wait()
            await self.flush()

    async def flush(self) -> None:
        self.has_mail.clear()
        outbox, self.outbox, text = self.outbox, [], WSMsgType.TEXT
        for socket, message in outbox:
            try:
                if socket.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                    socket.transport.abort()
                await socket.websocket.send_frame(message, text)
            except ConnectionError:
                continue

    async def drop_the_dead(self) -> None:
        """aiohttp's own heartbeat is reset at each message, which adds 7% to a move's CPU time."""
        while True:
            # Spread over the whole period, since a burst of pings would hold up moves.
            everybody = list(self)
            parts = len(everybody) // _SWEPT_AT_ONCE + 1
            for part in range(parts):
                await asyncio.sleep(SWEEP_SECONDS / parts)
                for socket in everybody[part::parts]:
                    socket.silent_sweeps += 1
                    if socket.silent_sweeps > 3:
                        socket.transport.abort()
                    elif socket.silent_sweeps == 2:
                        await socket.ping()

    async def check_after_sleep(self, has_slept: asyncio.Event) -> None:
        """A phone that gave up while this machine slept has left a socket that still looks open."""
        while True:
            await has_slept.wait()
            has_slept.clear()
            for socket in (everybody := list(self)):
                socket.silent_sweeps = 2
                await socket.ping()
            await asyncio.sleep(ROLL_CALL_SECONDS)
            for socket in () if has_slept.is_set() else everybody:
                if socket.silent_sweeps >= 2:
                    socket.transport.abort()

    def close_all(self) -> None:
        for socket in self:
            socket.close()

    def close_all_at(self, port: int) -> None:
        for socket in self:
            if (socket.transport.get_extra_info("sockname") or ("", 0))[1] == port:
                socket.close()

    def close_all_of(self, player: int) -> None:
        for socket in self:
            if socket.person and socket.person.id == player:
                socket.close()


SOCKETS = web.AppKey("sockets", Sockets)
