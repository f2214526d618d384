"""JSON in and out, errors, and the headers on every response."""

import asyncio
import logging
from collections.abc import Callable
from typing import Final, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError, HttpVersion11
from aiohttp.typedefs import Handler

from chieubai.room.refusals import RefusalCode, RefusedError
from chieubai.room.storage import StorageError
from chieubai.server import peer
from chieubai.server.bodies import Problem
from chieubai.server.context import CONTEXT
from chieubai.server.limits import MAX_BODY_BYTES, MAX_BODY_SECONDS

T = TypeVar("T")

_STATUS: Final[dict[RefusalCode, int]] = {
    "bad_request": 400,
    "bad_name": 400,
    "bad_settings": 400,
    "bad_buy_in": 400,
    "bad_username": 400,
    "bad_password": 400,
    "not_signed_in": 401,
    "wrong_password": 401,
    "invitation_needed": 403,
    "banned": 403,
    "forbidden": 403,
    "not_found": 404,
    "no_such_table": 404,
    "too_large": 413,
    "too_fast": 429,
    "unavailable": 503,
    "coach_not_ready": 503,
}
_CONFLICT: Final = 409

_HANDSHAKE_HEADERS: Final = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")
_COUNTED: Final = ("/api/", "/admin/", "/healthz", "/readyz")
_OPEN_TO_THE_UNINVITED: Final = ("/api/room", "/api/session", "/api/guests")

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Server": "chieubai",
}

logger = logging.getLogger(__name__)


def decode(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise RefusedError("bad_request", f"unreadable JSON: {str(error)[:200]}") from None


async def read_body(request: web.Request, kind: type[T]) -> T:
    if request.headers.get("Content-Encoding", "identity").lower() != "identity":
        raise RefusedError("bad_request", "send the body uncompressed")
    try:
        async with asyncio.timeout(MAX_BODY_SECONDS):
            body = await request.read()
    except TimeoutError:
        raise RefusedError("bad_request", f"a body must arrive in {MAX_BODY_SECONDS} s") from None
    except (web.RequestPayloadError, HttpProcessingError):
        raise RefusedError("bad_request", "the body cannot be read") from None
    return decode(body, msgspec.json.Decoder(kind))


async def compute(request: web.Request, work: Callable[[], T]) -> T:
    """Run costly work off the event loop, on the asker's account."""
    context = request.app[CONTEXT]
    context.costly.check(peer.client_address(request))
    return await context.worker.run(work)


def reply(body: object, status: int = 200) -> web.Response:
    """`body` is a struct, or JSON that is already encoded."""
    return web.Response(
        body=body if isinstance(body, bytes) else msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


def query_number(request: web.Request, name: str) -> int | None:
    text = request.query.get(name)
    if text is not None and not (text.isascii() and text.isdecimal() and len(text) < 16):
        raise RefusedError("bad_request", f"{name} must be a whole number")
    return None if text is None else int(text)


def attachment(file_name: str) -> dict[str, str]:
    """Headers for a download. The name must be the server's own, never a user's text."""
    return {
        "Content-Disposition": f'attachment; filename="{file_name}"',
        "Cache-Control": "no-store",
    }


def _check_handshake(request: web.Request) -> None:
    """aiohttp fails with a 500 on the first of these, and logs the second."""
    if not all(request.headers.get(name, "").isascii() for name in _HANDSHAKE_HEADERS):
        raise RefusedError("bad_request", "the headers of a handshake must be ASCII")
    if "Sec-WebSocket-Protocol" in request.headers:
        raise RefusedError("bad_request", "the socket has no subprotocols")


async def _admit(request: web.Request) -> None:
    context = request.app[CONTEXT]
    is_socket = request.match_info.route.name == "socket"
    if is_socket:
        _check_handshake(request)
    if is_socket or request.method not in ("GET", "HEAD"):
        peer.check_origin(request)
    needs_member = not is_socket and request.path not in _OPEN_TO_THE_UNINVITED
    if context.config.invite_only and needs_member and not await peer.find_person(request):
        raise RefusedError("invitation_needed", "this room is for invited players only")


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if not request.path.startswith(_COUNTED):
            return await handler(request)
        context, address = request.app[CONTEXT], peer.client_address(request)
        context.requests.check(address)
        context.connections.enter(address)
        try:
            if request.path.startswith("/api/"):
                await _admit(request)
            return await handler(request)
        finally:
            context.connections.leave(address)
    except RefusedError as refusal:
        return reply(Problem(refusal.code, refusal.message), _STATUS.get(refusal.code, _CONFLICT))
    except web.HTTPRequestEntityTooLarge:
        return reply(Problem("too_large", f"a body has at most {MAX_BODY_BYTES:,} bytes"), 413)
    except web.HTTPClientError as error:
        code: RefusalCode = "not_found" if error.status == 404 else "bad_request"
        return reply(Problem(code, error.reason), error.status)
    except ConnectionError:
        # Nobody is left to read this, but an exception would let any client fill the log.
        return reply(Problem("bad_request", "the connection was lost"), 400)
    except StorageError as error:
        logger.error("the database failed: %s", error)
        return reply(Problem("unavailable", "the database is not answering; try again"), 503)


async def answer_expectation(request: web.Request) -> web.Response | None:
    """aiohttp's own answer quotes the header, and fails with a 500 on bytes that are not text."""
    if request.headers["Expect"].lower() != "100-continue":
        return reply(Problem("bad_request", "Expect can only be 100-continue"), 417)
    if request.version == HttpVersion11 and request.transport:
        request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    return None


async def refuse_unknown(request: web.Request) -> web.Response:
    """In place of the router's own 404 and 405, which would not use `answer_expectation`."""
    resources = request.app.router.resources()
    allowed = {method for each in resources for method in (await each.resolve(request))[1]} - {"*"}
    raise web.HTTPMethodNotAllowed(request.method, allowed) if allowed else web.HTTPNotFound()


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
