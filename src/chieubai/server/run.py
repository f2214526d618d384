"""Starts and stops a server process."""

import asyncio
import contextlib
import errno
import os
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from aiohttp import web
from filelock import FileLock, Timeout

from chieubai.room.storage import StorageError
from chieubai.server.address_file import ServerAddress, link, published
from chieubai.server.app import make_app
from chieubai.server.config import Config
from chieubai.server.context import Context
from chieubai.store.database import Database

DATABASE_FILE = "chieubai.sqlite3"


class StartupError(Exception):
    """Why the server cannot start, in one line for its operator."""


def run(config: Config, on_ready: Callable[[int], None]) -> None:
    """Serve until SIGINT or SIGTERM. `on_ready` gets the port, once it answers."""
    if not (config.client / "index.html").is_file():
        raise StartupError("the browser client is not built; run `make serve` in the checkout")
    with (
        _lock_folder(config.data),
        contextlib.closing(_open_database(config.data / DATABASE_FILE)) as database,
        asyncio.Runner(loop_factory=_new_loop) as runner,
        contextlib.suppress(KeyboardInterrupt),
    ):
        runner.run(_serve(Context(config, database), on_ready))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


@contextlib.contextmanager
def _lock_folder(folder: Path) -> Iterator[None]:
    try:
        # The database holds the cards of running games, so it is the owner's alone.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(folder / "chieubai.lock", blocking=False).acquire()
    except Timeout:
        raise StartupError(
            f"another server is using the data folder {folder}; stop it or pass --data"
        ) from None
    except OSError as error:
        reason = "it is a file" if folder.is_file() else error.strerror
        raise StartupError(f"cannot use {folder} as the data folder: {reason}") from None
    with lock:
        yield


def _open_database(path: Path) -> Database:
    try:
        return Database(path)
    except StorageError as error:
        raise StartupError(f"cannot open the database {path}: {error}") from None


async def _serve(context: Context, on_ready: Callable[[int], None]) -> None:
    config, stopping = context.config, asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    runner = web.AppRunner(make_app(context), access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, config.host, config.port, backlog=1024).start()
        except (OSError, UnicodeError) as error:
            raise StartupError(_explain_listening(error, config)) from None
        port = runner.addresses[0][1]
        links = link(config.host, port), link(config.lan_address or config.host, port)
        with published(config.data, ServerAddress(*links, context.admin_token)):
            on_ready(port)
            await stopping.wait()
    finally:
        await runner.cleanup()


def _explain_listening(error: OSError | UnicodeError, config: Config) -> str:
    number = error.errno if isinstance(error, OSError) else None
    if number == errno.EADDRINUSE:
        return f"port {config.port} is already in use; choose another with --port"
    reason = os.strerror(number) if number and number > 0 else "no such host"
    return f"cannot listen on {config.host} port {config.port}: {reason}"
