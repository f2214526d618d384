"""A table's WebSocket."""

from typing import Final

import msgspec
from aiohttp import WSCloseCode, web

from chieubai.room.audience import tell
from chieubai.room.commands import ClientMessage, Report, Say
from chieubai.room.refusals import RefusedError
from chieubai.room.room import Link
from chieubai.room.storage import StorageError
from chieubai.room.updates import Closed, Paused, Refused
from chieubai.server import peer
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import decode
from chieubai.server.limits import Bucket
from chieubai.server.sockets import Socket

_MAX_REFUSALS_IN_A_ROW: Final = 20
_CHAT: Final = (Say, Report)

_decoder: Final[msgspec.json.Decoder[ClientMessage]] = msgspec.json.Decoder(ClientMessage)
routes = web.RouteTableDef()


@routes.get("/api/tables/{code:[0-9A-Za-z_-]+}/socket", name="socket", allow_head=False)
async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    handshake = web.WebSocketResponse(compress=False)
    # A browser cannot read why a handshake failed, so the socket opens even to say no.
    await handshake.prepare(request)
    if request.transport is None or request.transport.is_closing():
        return handshake
    socket = Socket(request.transport, context.sockets, Bucket(context.config.rates.moves))
    try:
        socket.person = await peer.find_person(request)
        if context.config.invite_only and socket.person is None:
            raise RefusedError("invitation_needed", "this room is for invited players only")
        link = await context.room.join(request.match_info["code"], socket)
        try:
            socket.listen(_Listener(socket, link, context).receive)
            await socket.lost
        finally:
            link.part()
    except RefusedError as refusal:
        tell(socket, Closed(refusal.code))
    except StorageError:
        tell(socket, Paused())
    finally:
        socket.close(WSCloseCode.OK)
    await socket.lost
    return handshake


class _Listener:
    __slots__ = ("_chat", "_pass_on", "_refusals", "_socket")

    def __init__(self, socket: Socket, link: Link, context: Context) -> None:
        self._socket, self._pass_on, self._chat = socket, link.send, context.chat
        self._refusals = 0

    def receive(self, data: bytes) -> None:
        socket, message = self._socket, None
        try:
            message = decode(data, _decoder)
            if not socket.rate.take():
                raise RefusedError("too_fast", "too many messages; slow down")
            if isinstance(message, _CHAT) and socket.person:
                self._chat.check(socket.person.id)
        except RefusedError as refusal:
            tell(socket, Refused(getattr(message, "id", None), refusal.code, refusal.message))
            self._refusals += 1
            if self._refusals >= _MAX_REFUSALS_IN_A_ROW:
                socket.cut_off()
        else:
            self._refusals = 0
            self._pass_on(message)
