"""WebSocket frames written by hand, as RFC 6455 allows them and as it does not."""

import json
from contextlib import closing

import pytest

from chieubai.api.limits import MAX_MESSAGE_BYTES
from tests.server.test_fuzz import HANDSHAKE
from tests.support import raw

FRAGMENT, TEXT, BINARY, CLOSE, PING, PONG, FINAL = 0x0, 0x1, 0x2, 0x8, 0x9, 0xA, 0x80
ASK = b'{"type": "ping"}'


def masked(first, payload=b"", mask=b"\x37\xfa\x21\x3d", size_bytes=0):
    size = len(payload)
    size_bytes = size_bytes or (0 if size < 126 else 2)
    start = bytes([first, 0x80 | {0: size, 2: 126, 8: 127}[size_bytes]])
    body = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
    return start + (size.to_bytes(size_bytes) if size_bytes else b"") + mask + body


class Line:
    """A visitor's socket at a table."""

    def __init__(self, server, code):
        self.connection = raw.send(server, "GET", f"/api/tables/{code}/socket", HANDSHAKE)
        self.send, self.stream = self.connection.sendall, self.connection.makefile("rb")
        while self.stream.readline().strip():
            pass

    def read(self):
        """The next frame that is no update, or None at the end."""
        while start := self.stream.read(2):
            size = start[1] if start[1] < 126 else int.from_bytes(self.stream.read(2))
            payload = self.stream.read(size)
            if not payload.startswith(b'{"type":"update"'):
                return start[0] - FINAL, payload
        return None

    def close(self):
        self.stream.close()
        self.connection.close()


@pytest.fixture
async def connect(start_server, visit):
    server = start_server(rates={"moves": 60})
    tab = await (await visit(server, "An")).open_table()
    return lambda: closing(Line(server, tab.code))


async def test_fragments_pings_and_a_close_are_answered(connect):
    with connect() as line:
        line.send(masked(TEXT, ASK[:5]) + masked(FINAL | PING, b"hi") + masked(FINAL, ASK[5:]))
        assert line.read() == (PONG, b"hi")
        assert json.loads(line.read()[1])["type"] == "pong"
        line.send(masked(FINAL | BINARY, b'"\xff"'))
        assert json.loads(line.read()[1])["code"] == "bad_request"
        line.send(masked(FINAL | CLOSE, (1000).to_bytes(2)) + masked(FINAL | TEXT, ASK))
        assert [line.read(), line.read()] == [(CLOSE, (1000).to_bytes(2)), None]


async def test_a_broken_stream_is_closed_with_its_reason(connect):
    half = bytes(MAX_MESSAGE_BYTES // 2 + 1)
    for fault, stream, code in [
        ("text that is not UTF-8", masked(FINAL | TEXT, b'"\xff"'), 1007),
        ("compressed", masked(FINAL | 0x40 | TEXT, ASK), 1002),
        ("an unknown kind", masked(FINAL | 0x3), 1002),
        ("a long ping", masked(FINAL | PING, bytes(126)), 1002),
        ("a ping in parts", masked(PING), 1002),
        ("an end without a start", masked(FINAL | FRAGMENT, ASK), 1002),
        ("a message within a message", masked(TEXT, b"{") + masked(FINAL | TEXT, ASK), 1002),
        ("the promise of a huge frame", b"\x81\xff" + b"\xff" * 12, 1009),
        ("too long in parts", masked(TEXT, half) + masked(FINAL, half), 1009),
        ("endless pongs", masked(FINAL | PONG) * 200, 1008),
    ]:
        with connect() as line:
            line.send(stream)
            assert line.read() == (CLOSE, code.to_bytes(2)), fault


async def test_a_client_that_ignores_the_close_is_dropped(connect):
    with connect() as line:
        line.send(masked(FINAL | PONG) * 200)
        assert line.read()[0] == CLOSE
        line.send(masked(FINAL | TEXT, ASK))
        assert line.read() is None
