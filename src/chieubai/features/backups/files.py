"""Streams a backup to a browser or from one, so that a large one takes little memory."""

import asyncio
from pathlib import Path
from typing import Final

from aiohttp import web
from aiohttp.http import HttpProcessingError

from chieubai.api.call import Call
from chieubai.protocol.refusals import RefusedError
from chieubai.store.maintenance.backup_folder import BackupFolder, DiskFullError

MAX_UPLOAD_BYTES: Final = 2_000_000_000
_SILENCE_SECONDS: Final = 30
_CHUNK_BYTES: Final = 256 * 1024


async def send_file(call: Call, file: Path, name: str) -> web.StreamResponse:
    """Send the whole file before returning, so that the caller can delete it."""
    call.attach_as(name)
    response = web.StreamResponse(headers=call.response.headers)
    response.content_type, response.content_length = "application/vnd.sqlite3", file.stat().st_size
    await response.prepare(call.request)
    with file.open("rb") as source:
        while chunk := await asyncio.to_thread(source.read, _CHUNK_BYTES):
            await response.write(chunk)
    return response


async def receive_file(request: web.Request, folder: BackupFolder, file: Path) -> None:
    if (size := request.content_length) is None:
        raise RefusedError("bad_request", "send the file with its Content-Length")
    if size > MAX_UPLOAD_BYTES:
        raise RefusedError("too_large", f"a backup has at most {MAX_UPLOAD_BYTES:,} bytes here")
    # It is on the disk three times while it is checked and scrubbed.
    folder.check_space(3 * size)
    try:
        with file.open("wb") as target:
            while chunk := await _next_chunk(request):
                await asyncio.to_thread(target.write, chunk)
    except ConnectionError:
        raise
    except OSError as error:
        raise DiskFullError(error.strerror) from None


async def _next_chunk(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(_SILENCE_SECONDS):
            return await request.content.read(_CHUNK_BYTES)
    except (TimeoutError, web.RequestPayloadError, HttpProcessingError):
        raise RefusedError("bad_request", "the file did not arrive whole") from None
