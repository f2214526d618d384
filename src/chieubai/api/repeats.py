"""A change that is sent again with the same `Idempotency-Key` gets its first answer.

An answer can hold a cookie, a password or a token. So the database has only a hash of the key, and
the answer is encrypted with a secret that only the key gives.
"""

import asyncio
import hashlib
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Final, TypeAlias

from aiohttp import web
from msgspec import Struct, msgpack
from nacl.secret import Aead

from chieubai.api import peer, receipts
from chieubai.api.call import Call
from chieubai.api.receipts import Claim
from chieubai.errors import SetupError
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError

KEY_HEADER: Final = "Idempotency-Key"
KEY_PATTERN: Final = r'^"?[0-9A-Za-z_-]{32,128}"?$'
"""Long enough to be a secret. The quotes are those of the IETF's draft."""
REPLAY_HEADER: Final = "Idempotent-Replayed"
MAX_KEPT_BYTES: Final = 64 * 1024

_WAIT_SECONDS: Final = 8.0
"""How long a repeat waits for a first request that is still running. A page waits for 10."""
_LOOK_SECONDS: Final = 0.1
_GIVEN_UP_SECONDS: Final = 60
"""By then, another node that has not stored its answer has died."""
_NO_ANSWER: Final = b""

Answering: TypeAlias = Callable[[], Awaitable[web.StreamResponse]]


class SentBeforeError(RefusedError):
    def __init__(self, why: str, cookies: tuple[str, ...] = ()) -> None:
        super().__init__("sent_before", f"this key has been used for a change already, {why}")
        self.cookies = cookies


class _Answer(Struct, frozen=True):
    """A kept answer. It has hashes of the sender's old and new `tokens`, and accepts either."""

    tokens: tuple[bytes, ...]
    route: str
    request_body: bytes
    status: int
    headers: dict[str, str]
    cookies: tuple[str, ...]
    body: bytes


class Repeatable:
    """A request with a key. The body of a route that takes a file is not compared."""

    def __init__(self, call: Call, *, has_json: bool) -> None:
        key = call.request.headers[KEY_HEADER]
        if not re.fullmatch(KEY_PATTERN, key):
            wanted = "32 to 128 random letters, digits or dashes, such as a UUID"
            raise RefusedError("bad_request", f"{KEY_HEADER} must have {wanted}")
        peer.check_origin(call.request)
        self._call, self._context, self._has_json = call, call.context, has_json
        self._route = f"{call.request.method} {call.request.path}"
        secret = key.strip('"').encode()
        self._id = _digest(secret, b"receipt").hex()
        self._box = Aead(_digest(secret, b"answer"))
        self._claim: Claim | None = None

    async def answer(self, run: Answering) -> web.StreamResponse:
        """Looks for a receipt before `run` checks who asks, as the change may have ended that."""
        running, deadline = self._context.keys_running, time.monotonic() + _WAIT_SECONDS
        while time.monotonic() < deadline:
            if self._id not in running:
                running.add(self._id)
                try:
                    if (response := await self._replay_or(run)) is not None:
                        return response
                finally:
                    running.remove(self._id)
            await asyncio.sleep(_LOOK_SECONDS)
        raise RefusedError("unavailable", "the first request with this key is still running")

    async def carry_out(self, handle: Answering) -> web.StreamResponse:
        """Runs the route itself, and keeps its answer if it has stored anything."""
        caller = await self._call.find_caller()
        sender = str(caller.player or _digest(caller.address.encode(), b"address").hex())
        claims, task = self._context.claims, asyncio.current_task()
        claim = self._claim = claims[task] = Claim(self._id, sender)
        answer: bytes | None = _NO_ANSWER
        try:
            response = await handle()
            if claim.is_stored:
                answer = await self._seal(response)
            return response
        except (RefusedError, SetupError) as error:
            # Any other refusal has changed nothing, so a repeat may as well run again.
            if getattr(error, "code", None) != "unavailable":
                answer = None
            raise
        finally:
            del claims[task]
            # Without its answer the receipt still keeps a repeat from running.
            with suppress(StorageError):
                if claim.is_stored and answer is None:
                    await self._context.write(receipts.withdraw, self._id)
                elif claim.is_stored and answer is not None:
                    await self._context.write(receipts.finish, self._id, sender, answer)

    async def _replay_or(self, run: Answering) -> web.StreamResponse | None:
        """Give the kept answer, or run the request. Returns None while another node runs it."""
        is_shared = self._context.database.is_shared
        if (receipt := await self._context.read(receipts.find, self._id)) is None:
            try:
                return await run()
            except receipts.TakenError:
                return None
            except RefusedError:
                # What this one missed, such as a code, the first may have used up just now.
                may_have_raced = is_shared and not (self._claim and self._claim.is_stored)
                if may_have_raced and await self._context.read(receipts.find, self._id) is not None:
                    return None
                raise
        if receipt.answer is None and is_shared and receipt.age < _GIVEN_UP_SECONDS:
            return None
        if not receipt.answer or receipt.age > receipts.KEPT_SECONDS:
            raise SentBeforeError("whose answer is not kept")
        return await self._replay(msgpack.decode(self._box.decrypt(receipt.answer), type=_Answer))

    async def _replay(self, first: _Answer) -> web.Response:
        if _digest_token(self._call.token) not in first.tokens or first.route != self._route:
            raise SentBeforeError("by another caller or at another route")
        if first.request_body != await self._digest_body():
            # A new player's cookie is the only way to them. Without it they would be made again.
            cookies = first.cookies if first.status == HTTPStatus.CREATED else ()
            raise SentBeforeError("with another body", cookies)
        headers = [*first.headers.items(), *(("Set-Cookie", each) for each in first.cookies)]
        headers.append((REPLAY_HEADER, "true"))
        return web.Response(status=first.status, headers=headers, body=first.body)

    async def _seal(self, response: web.StreamResponse) -> bytes:
        body = getattr(response, "body", None)
        if not isinstance(body, bytes) or len(body) > MAX_KEPT_BYTES:
            return _NO_ANSWER
        session = response.cookies.get(self._context.cookie_name)
        tokens = [self._call.token, *([session.value] if session else [])]
        answer = _Answer(
            tokens=tuple(map(_digest_token, tokens)),
            route=self._route,
            request_body=await self._digest_body(),
            status=response.status,
            headers={str(name): value for name, value in response.headers.items()},
            cookies=tuple(each.OutputString() for each in response.cookies.values()),
            body=body,
        )
        return bytes(self._box.encrypt(msgpack.encode(answer)))

    async def _digest_body(self) -> bytes:
        return _digest(await self._call.read_bytes() if self._has_json else b"", b"body")


def _digest_token(token: str) -> bytes:
    return _digest(token.encode(errors="replace"), b"token")


def _digest(data: bytes, purpose: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=32, person=purpose).digest()
