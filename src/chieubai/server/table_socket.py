"""The route of a table's WebSocket."""

from collections.abc import Callable
from typing import Final

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from chieubai.api import peer
from chieubai.api.call import Call, decode
from chieubai.api.context import Context
from chieubai.api.limits import Bucket
from chieubai.api.routing import Route
from chieubai.features.accounts.sessions import why_ended
from chieubai.features.clubs.tables import admit
from chieubai.protocol.commands import ClientMessage, CommitSeed, Report, Say, Seed
from chieubai.protocol.messages import Closed, Paused, Refused
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.runtime.subscribers import send
from chieubai.server.sockets import SOCKETS, Socket

_MAX_REFUSALS_IN_A_ROW: Final = 20
_HANDSHAKE_HEADERS: Final = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")
_MESSAGES: Final = (WSMsgType.TEXT, WSMsgType.BINARY)
_CHAT: Final = (Say, Report)
_RANDOMNESS: Final = (CommitSeed, Seed)

_decoder: Final[msgspec.json.Decoder[ClientMessage]] = msgspec.json.Decoder(ClientMessage)


@Route(
    "GET /api/tables/{code:[0-9A-Za-z_-]+}/socket",
    "anyone",
    "Open a table's WebSocket (docs/socket.md)",
    statuses=(101,),
    admits_uninvited=True,
    is_streamed=True,
)
async def table_socket(call: Call, code: str) -> web.StreamResponse:
    request, sockets = call.request, call.request.app[SOCKETS]
    _check_handshake(request)
    if request.transport is None:
        raise ConnectionResetError
    socket = Socket(sockets, request.transport)
    # A browser cannot read why a handshake failed, so the socket opens even to say no.
    await socket.websocket.prepare(request)
    sockets.add(socket)
    try:
        socket.person = await call.find_person()
        if socket.person is None:
            if await call.context.read(why_ended, call.token):
                raise RefusedError("signed_out", "GET /api/session says why")
            await call.check_invited()
        await admit(call.context, code, socket.person.id if socket.person else None)
        link = await call.context.node.join(code, socket)
        try:
            await socket.run(_listen(socket, link.send, call.context))
        finally:
            link.part()
    except RefusedError as refusal:
        send(socket, Closed(refusal.code))
    except StorageError:
        send(socket, Paused())
    finally:
        sockets.discard(socket)
    await socket.finish()
    return socket.websocket


def _check_handshake(request: web.Request) -> None:
    """aiohttp fails with a 500 on the first of these, and logs the second."""
    if not all(request.headers.get(name, "").isascii() for name in _HANDSHAKE_HEADERS):
        raise RefusedError("bad_request", "the headers of a handshake must be ASCII")
    if "Sec-WebSocket-Protocol" in request.headers:
        raise RefusedError("bad_request", "the socket has no subprotocols")
    peer.check_origin(request)


async def _listen(
    socket: Socket, pass_on: Callable[[ClientMessage], None], context: Context
) -> None:
    rate, refusals = Bucket(context.config.rates.moves), 0
    # Nothing answers a seed, so a tab would take one that was refused for one that was left out.
    seed_rate = Bucket(context.config.rates.moves)
    while socket.close_code is None:
        frame = await socket.websocket.receive()
        socket.silent_sweeps, message = 0, None
        if frame.type not in _MESSAGES:
            if frame.type not in (WSMsgType.PING, WSMsgType.PONG):
                return
            if not rate.take():
                socket.close(WSCloseCode.POLICY_VIOLATION)
            elif frame.type is WSMsgType.PING:
                await socket.websocket.pong(frame.data)
            continue
        try:
            message = decode(frame.data, _decoder)
            if not (seed_rate if isinstance(message, _RANDOMNESS) else rate).take():
                raise RefusedError("too_fast", "too many messages; slow down")
            if isinstance(message, _CHAT) and socket.person:
                context.chat.check(socket.person.id)
        except RefusedError as refusal:
            send(socket, Refused(getattr(message, "id", None), refusal.code, refusal.message))
            if (refusals := refusals + 1) >= _MAX_REFUSALS_IN_A_ROW:
                socket.close(WSCloseCode.POLICY_VIOLATION)
        else:
            refusals = 0
            pass_on(message)
