"""The lock on the data folder, and the errors that keep a server from starting."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout


class StartupError(Exception):
    """Why the server cannot start, in one line for its operator."""


class FolderInUseError(StartupError):
    pass


@contextmanager
def lock_folder(folder: Path, *, is_shared: bool = False) -> Iterator[None]:
    """Keep other servers out of the data folder. Nodes of a shared database may all use one."""
    lock = FileLock(folder / "chieubai.lock", blocking=False)
    try:
        # The database holds the cards of running games, so only this user may read it.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = nullcontext() if is_shared else lock.acquire()
    except Timeout:
        raise FolderInUseError(
            f"another server is using the data folder {folder}; stop it or pass --data"
        ) from None
    except OSError as error:
        reason = "it is a file" if folder.is_file() else error.strerror
        raise StartupError(f"cannot use {folder} as the data folder: {reason}") from None
    with held:
        yield
