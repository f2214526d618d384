"""A table's WebSocket."""

import asyncio
import struct
from typing import Final

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from chieubai.room.audience import tell
from chieubai.room.commands import ClientMessage
from chieubai.room.refusals import RefusedError
from chieubai.room.runner import TableRunner
from chieubai.room.state import Person
from chieubai.room.updates import Closed, Refused
from chieubai.server import peer
from chieubai.server.context import CONTEXT
from chieubai.server.http import decode
from chieubai.server.limits import MAX_MESSAGE_BYTES, MAX_UNSENT_BYTES, Bucket

HEARTBEAT_SECONDS: Final = 20.0
_MAX_REFUSALS_IN_A_ROW: Final = 20
_TEXT_FRAME: Final = 0x81

_decoder: Final[msgspec.json.Decoder[ClientMessage]] = msgspec.json.Decoder(ClientMessage)
routes = web.RouteTableDef()


class Socket:
    """A `Watcher`. It frames messages itself, since aiohttp's sending waits for a slow reader."""

    __slots__ = ("_closing", "_transport", "_websocket", "person")

    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, person: Person | None
    ) -> None:
        self.person = person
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


SOCKETS: Final = web.AppKey("sockets", set[Socket])


@routes.get("/api/tables/{code}/socket", allow_head=False)
async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    person = await peer.find_person(request)
    websocket = web.WebSocketResponse(
        timeout=2, heartbeat=HEARTBEAT_SECONDS, compress=False, max_msg_size=MAX_MESSAGE_BYTES
    )
    await websocket.prepare(request)
    if request.transport is None:
        return websocket
    socket = Socket(websocket, request.transport, person)
    runner = context.room.find(request.match_info["code"])
    if runner is None:
        tell(socket, Closed("no_such_table"))
        return websocket
    request.app[SOCKETS].add(socket)
    runner.join(socket)
    try:
        await _listen(websocket, socket, runner, Bucket(context.config.rates.moves))
    finally:
        request.app[SOCKETS].discard(socket)
        runner.part(socket)
    return websocket


async def _listen(
    websocket: web.WebSocketResponse, socket: Socket, runner: TableRunner, bucket: Bucket
) -> None:
    refusals = 0
    async for frame in websocket:
        if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            return
        message = None
        try:
            message = decode(frame.data, _decoder)
            if not bucket.take():
                raise RefusedError("too_fast", "too many messages; slow down")
        except RefusedError as refusal:
            tell(socket, Refused(getattr(message, "id", None), refusal.code, refusal.message))
            refusals += 1
            if refusals >= _MAX_REFUSALS_IN_A_ROW:
                await websocket.close(code=WSCloseCode.POLICY_VIOLATION)
        else:
            refusals = 0
            runner.receive(socket, message)
