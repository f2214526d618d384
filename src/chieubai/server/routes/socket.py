"""A table's WebSocket."""

from typing import Final

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from chieubai.room.audience import tell
from chieubai.room.commands import ClientMessage, Report, Say
from chieubai.room.refusals import RefusedError
from chieubai.room.runner import TableRunner
from chieubai.room.updates import Closed, Refused
from chieubai.server import peer
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import decode
from chieubai.server.limits import MAX_MESSAGE_BYTES, Bucket
from chieubai.server.sockets import Socket

HEARTBEAT_SECONDS: Final = 20.0
_MAX_REFUSALS_IN_A_ROW: Final = 20

_decoder: Final[msgspec.json.Decoder[ClientMessage]] = msgspec.json.Decoder(ClientMessage)
routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/socket", name="socket", allow_head=False)
async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    person, refusal = None, None
    try:
        person = await peer.find_person(request)
        if context.config.invite_only and person is None:
            refusal = Closed("invitation_needed")
    except RefusedError as error:
        # A browser cannot read why a handshake failed, so the socket opens to say it.
        refusal = Closed(error.code)
    websocket = web.WebSocketResponse(
        timeout=2, heartbeat=HEARTBEAT_SECONDS, compress=False, max_msg_size=MAX_MESSAGE_BYTES
    )
    await websocket.prepare(request)
    if request.transport is None:
        return websocket
    socket = Socket(websocket, request.transport, person)
    runner = context.room.find(request.match_info["code"])
    if refusal or runner is None:
        tell(socket, refusal or Closed("no_such_table"))
        return websocket
    context.sockets.add(socket)
    runner.join(socket)
    try:
        await _listen(websocket, socket, runner, context)
    finally:
        context.sockets.discard(socket)
        runner.part(socket)
    return websocket


async def _listen(
    websocket: web.WebSocketResponse, socket: Socket, runner: TableRunner, context: Context
) -> None:
    refusals, bucket = 0, Bucket(context.config.rates.moves)
    async for frame in websocket:
        if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            return
        message = None
        try:
            message = decode(frame.data, _decoder)
            if not bucket.take():
                raise RefusedError("too_fast", "too many messages; slow down")
            if isinstance(message, Say | Report) and socket.person:
                context.chat.check(socket.person.id)
        except RefusedError as refusal:
            tell(socket, Refused(getattr(message, "id", None), refusal.code, refusal.message))
            refusals += 1
            if refusals >= _MAX_REFUSALS_IN_A_ROW:
                await websocket.close(code=WSCloseCode.POLICY_VIOLATION)
        else:
            refusals = 0
            runner.receive(socket, message)
