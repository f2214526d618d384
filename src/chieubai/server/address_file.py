"""The file in the data folder that tells `chieubai admin` where the running server is."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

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
    """Where nodes share a folder, the last to start is the one that is found."""
    with NamedTemporaryFile(dir=folder, delete=False) as private:
        private.write(msgspec.json.encode(address))
    Path(private.name).replace(folder / _NAME)
    try:
        yield
    finally:
        with suppress(OSError, ValueError):
            if read_address(folder) == address:
                (folder / _NAME).unlink()


def read_address(folder: Path) -> ServerAddress:
    return msgspec.json.decode((folder / _NAME).read_bytes(), type=ServerAddress)
