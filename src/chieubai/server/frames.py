"""WebSocket frames (RFC 6455) as a server reads and writes them, with no extensions.

aiohttp does the handshake. Its reader would wake a task for each message and its writer would
wait for a slow client, which together cost a tenth of a move.
"""

from functools import lru_cache
from typing import Final

from aiohttp import WSCloseCode

from chieubai.server.limits import MAX_MESSAGE_BYTES

FRAGMENT: Final = 0x0
"""Stands for any part of a message but the last."""
TEXT: Final = 0x1
BINARY: Final = 0x2
CLOSE: Final = 0x8
PING: Final = 0x9
PONG: Final = 0xA

_FINAL: Final = 0x80
_MASKED: Final = 0x80
_SHORT: Final = 125
_TWO_BYTE_SIZE: Final = 126
_EIGHT_BYTE_SIZE: Final = 127
_CONTROLS: Final = frozenset(_FINAL | kind for kind in (CLOSE, PING, PONG))
_WHOLE_MESSAGES: Final = frozenset((_FINAL | TEXT, _FINAL | BINARY))


class FrameError(Exception):
    """Nothing after this can be read."""

    def __init__(self, code: WSCloseCode = WSCloseCode.PROTOCOL_ERROR) -> None:
        super().__init__(code)
        self.code = code


@lru_cache(maxsize=8192)
def header(kind: int, size: int) -> bytes:
    """What goes before a payload of `size` bytes."""
    if size <= _SHORT:
        return bytes((_FINAL | kind, size))
    if size <= 0xFFFF:
        return bytes((_FINAL | kind, _TWO_BYTE_SIZE)) + size.to_bytes(2)
    return bytes((_FINAL | kind, _EIGHT_BYTE_SIZE)) + size.to_bytes(8)


class FrameReader:
    """Add what arrives to `unread`, and `read` until that gives None."""

    __slots__ = ("_fragments", "unread")

    def __init__(self) -> None:
        self.unread = bytearray()
        self._fragments: bytes | None = None

    def read(self) -> tuple[int, bytes] | None:
        """The next frame's kind and payload. Every whole message counts as `TEXT`."""
        data = self.unread
        if len(data) < 2:
            return None
        first, size, start = data[0], data[1] - _MASKED, 6
        if size < 0 or (size > _SHORT and first in _CONTROLS):
            raise FrameError
        if size > _SHORT:
            start += 2 if size == _TWO_BYTE_SIZE else 8
            if len(data) < start:
                return None
            size = int.from_bytes(data[2 : start - 4])
            if size > MAX_MESSAGE_BYTES:
                raise FrameError(WSCloseCode.MESSAGE_TOO_BIG)
        end = start + size
        if len(data) < end:
            return None
        mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
        payload = (int.from_bytes(data[start:end]) ^ int.from_bytes(mask)).to_bytes(size)
        del data[:end]
        if first in _WHOLE_MESSAGES and self._fragments is None:
            return TEXT, payload
        if first in _CONTROLS:
            return first - _FINAL, payload
        return self._add_fragment(first, payload)

    def _add_fragment(self, first: int, payload: bytes) -> tuple[int, bytes]:
        expected = (TEXT, BINARY) if self._fragments is None else (FRAGMENT, _FINAL | FRAGMENT)
        if first not in expected:
            raise FrameError
        message = (self._fragments or b"") + payload
        if len(message) > MAX_MESSAGE_BYTES:
            raise FrameError(WSCloseCode.MESSAGE_TOO_BIG)
        self._fragments = None if first & _FINAL else message
        return (TEXT, message) if first & _FINAL else (FRAGMENT, b"")
