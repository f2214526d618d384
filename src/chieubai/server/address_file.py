"""The file in the data folder that tells `chieubai admin` where the running server is."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

_NAME = "server.json"


class ServerAddress(msgspec.Struct, frozen=True):
    """`url` works on this machine, and `shared_url` is the one to give to players."""

    url: str
    shared_url: str
    token: str


def link(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@contextmanager
def published(folder: Path, address: ServerAddress) -> Iterator[None]:
    path = folder / _NAME
    path.unlink(missing_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(msgspec.json.encode(address))
    try:
        yield
    finally:
        path.unlink(missing_ok=True)


def read_address(folder: Path) -> ServerAddress:
    return msgspec.json.decode((folder / _NAME).read_bytes(), type=ServerAddress)
