"""WebSocket frames written by hand, as RFC 6455 allows them and as it does not."""

import json
from contextlib import closing
from random import Random

import pytest

from chieubai.server import frames
from chieubai.server.frames import BINARY, CLOSE, FRAGMENT, PING, PONG, TEXT
from chieubai.server.limits import MAX_MESSAGE_BYTES
from tests.server.test_fuzz import HANDSHAKE
from tests.support import raw

FINAL = 0x80
ASK = b'{"type": "ping"}'


def masked(first, payload=b"", mask=b"\x37\xfa\x21\x3d", size_bytes=0):
    size = len(payload)
    size_bytes = size_bytes or (0 if size < 126 else 2)
    start = bytes([first, 0x80 | {0: size, 2: 126, 8: 127}[size_bytes]])
    body = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
    return start + (size.to_bytes(size_bytes) if size_bytes else b"") + mask + body


def test_the_examples_of_the_rfc():
    reader = frames.FrameReader()
    reader.unread += bytes.fromhex("818537fa213d7f9f4d5158 8a8537fa213d7f9f4d5158")
    assert [reader.read() for _ in range(3)] == [(TEXT, b"Hello"), (PONG, b"Hello"), None]
    assert frames.header(TEXT, 5).hex() == "8105"
    assert frames.header(BINARY, 256).hex() == "827e0100"
    assert frames.header(BINARY, 65_536).hex() == "827f0000000000010000"


def test_messages_come_out_whole_however_they_are_cut():
    for seed in range(300):
        rng, stream, sent = Random(seed), b"", []
        for _ in range(4):
            message = rng.randbytes(rng.choice([0, 1, 7, 125, 126, 300, MAX_MESSAGE_BYTES]))
            cuts = sorted(rng.randint(0, len(message)) for _ in range(rng.choice([0, 0, 1, 3])))
            parts = [message[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
            for index, part in enumerate(parts):
                if rng.random() < 0.2:
                    stream += masked(FINAL | PING, b"between")
                    sent.append((PING, b"between"))
                first = FRAGMENT if index else rng.choice([TEXT, BINARY])
                first |= FINAL if index == len(cuts) else 0
                stream += masked(first, part, rng.randbytes(4), rng.choice([0, 0, 8]))
            sent.append((TEXT, message))
        reader, read = frames.FrameReader(), []
        while stream:
            size = rng.choice([1, 2, 5, 2000])
            reader.unread, stream = reader.unread + stream[:size], stream[size:]
            read += iter(reader.read, None)
        assert [found for found in read if found[0] != FRAGMENT] == sent
        assert not reader.unread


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
        line.send(masked(FINAL | TEXT, b'"\xff"'))
        assert json.loads(line.read()[1])["code"] == "bad_request"
        line.send(masked(FINAL | CLOSE, (1000).to_bytes(2)) + masked(FINAL | TEXT, ASK))
        assert [line.read(), line.read()] == [(CLOSE, (1000).to_bytes(2)), None]


async def test_a_broken_stream_is_closed_with_its_reason(connect):
    half = bytes(MAX_MESSAGE_BYTES // 2 + 1)
    for fault, stream, code in [
        ("no mask", b"\x81\x02{}", 1002),
        ("compressed", masked(FINAL | 0x40 | TEXT, ASK), 1002),
        ("an unknown kind", masked(FINAL | 0x3), 1002),
        ("a long ping", masked(FINAL | PING, bytes(126)), 1002),
        ("a ping in parts", masked(PING), 1002),
        ("an end without a start", masked(FINAL | FRAGMENT, ASK), 1002),
        ("a message within a message", masked(TEXT) + masked(FINAL | TEXT, ASK), 1002),
        ("the promise of a huge frame", b"\x81\xff" + b"\xff" * 12, 1009),
        ("too long in parts", masked(TEXT, half) + masked(FINAL, half), 1009),
        ("endless empty parts", masked(TEXT) + masked(FRAGMENT) * 200, 1008),
    ]:
        with connect() as line:
            line.send(stream)
            assert line.read() == (CLOSE, code.to_bytes(2)), fault


async def test_a_client_that_ignores_the_close_is_dropped(connect):
    with connect() as line:
        line.send(b"\x81\x00")
        assert line.read()[0] == CLOSE
        line.send(masked(FINAL | TEXT, ASK))
        assert line.read() is None
