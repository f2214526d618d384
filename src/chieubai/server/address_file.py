"""The file in the data folder that tells `chieubai admin` where the running server is."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import msgspec

_NAME = "server.json"


class ServerAddress(msgspec.Struct, frozen=True):
    """`url` works on this machine."""

    url: str
    token: str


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
