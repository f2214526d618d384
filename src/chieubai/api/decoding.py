"""Reads JSON that anybody may have sent."""

import asyncio
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from chieubai.api.limits import MAX_BODY_SECONDS
from chieubai.protocol.refusals import RefusedError

T = TypeVar("T")


def decode(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise RefusedError("bad_request", f"unreadable JSON: {str(error)[:200]}") from None


async def read_body(request: web.Request, decoder: msgspec.json.Decoder[T]) -> T:
    if request.headers.get("Content-Encoding", "identity").lower() != "identity":
        raise RefusedError("bad_request", "send the body uncompressed")
    try:
        async with asyncio.timeout(MAX_BODY_SECONDS):
            body = await request.read()
    except TimeoutError:
        raise RefusedError("bad_request", f"a body must arrive in {MAX_BODY_SECONDS} s") from None
    except (web.RequestPayloadError, HttpProcessingError):
        raise RefusedError("bad_request", "the body cannot be read") from None
    return decode(body, decoder)
