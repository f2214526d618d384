"""A table's WebSocket."""

from typing import Final

import msgspec
from aiohttp import WSMsgType, web

from chieubai.room.audience import tell
from chieubai.room.commands import ClientMessage, Report, Say
from chieubai.room.refusals import RefusedError
from chieubai.room.room import Link
from chieubai.room.storage import StorageError
from chieubai.room.updates import Closed, Paused, Refused
from chieubai.server import peer
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import decode
from chieubai.server.limits import MAX_MESSAGE_BYTES, Bucket
from chieubai.server.sockets import Socket

_MAX_REFUSALS_IN_A_ROW: Final = 20
_MESSAGES: Final = (WSMsgType.TEXT, WSMsgType.BINARY)
_CHAT: Final = (Say, Report)

_decoder: Final[msgspec.json.Decoder[ClientMessage]] = msgspec.json.Decoder(ClientMessage)
routes = web.RouteTableDef()


@routes.get("/api/tables/{code:[0-9A-Za-z_-]+}/socket", name="socket", allow_head=False)
async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    websocket = web.WebSocketResponse(
        timeout=2,
        autoping=False,
        compress=False,
        max_msg_size=MAX_MESSAGE_BYTES,
    )
    # A browser cannot read why a handshake failed, so the socket opens even to say no.
    await websocket.prepare(request)
    if request.transport is None:
        return websocket
    socket = Socket(websocket, request.transport)
    context.sockets.add(socket)
    try:
        socket.person = await peer.find_person(request)
        if context.config.invite_only and socket.person is None:
            raise RefusedError("invitation_needed", "this room is for invited players only")
        link = await context.room.join(request.match_info["code"], socket)
        try:
            await _listen(websocket, socket, link, context)
        finally:
            link.part()
    except RefusedError as refusal:
        tell(socket, Closed(refusal.code))
    except StorageError:
        tell(socket, Paused())
    finally:
        context.sockets.discard(socket)
    return websocket


async def _listen(
    websocket: web.WebSocketResponse, socket: Socket, link: Link, context: Context
) -> None:
    refusals, bucket = 0, Bucket(context.config.rates.moves)
    while True:
        frame = await websocket.receive()
        socket.silent_sweeps = 0
        if frame.type not in _MESSAGES:
            # Left to aiohttp, pings and pongs would not count toward the rate.
            if frame.type not in (WSMsgType.PING, WSMsgType.PONG):
                return
            if not bucket.take():
                await socket.close_for_abuse()
            elif frame.type is WSMsgType.PING:
                await websocket.pong(frame.data)
            continue
        message = None
        try:
            message = decode(frame.data, _decoder)
            if not bucket.take():
                raise RefusedError("too_fast", "too many messages; slow down")
            if isinstance(message, _CHAT) and socket.person:
                context.chat.check(socket.person.id)
        except RefusedError as refusal:
            tell(socket, Refused(getattr(message, "id", None), refusal.code, refusal.message))
            refusals += 1
            if refusals >= _MAX_REFUSALS_IN_A_ROW:
                await socket.close_for_abuse()
        else:
            refusals = 0
            link.send(message)
