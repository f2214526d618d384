"""Starts and stops a server process."""

import asyncio
import contextlib
import errno
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from aiohttp import web
from filelock import FileLock, Timeout

from chieubai.api.context import CONTEXT
from chieubai.cluster.bus import BusError
from chieubai.config import Config
from chieubai.features.ratings.rebuilding import bring_up_to_date
from chieubai.runtime.storage import StorageError
from chieubai.server.accepting import accepting
from chieubai.server.address_file import ServerAddress, link, published
from chieubai.server.app import make_app
from chieubai.server.lost_room import mark_room, warn_if_lost
from chieubai.store.database import SQLITE_FILE, Database

_OPEN_FILES = 200_000
_BACKLOG = 1024


class StartupError(Exception):
    """Why the server cannot start, in one line for its operator."""


def run(config: Config, on_ready: Callable[[int], None]) -> None:
    """Serve until SIGINT or SIGTERM. `on_ready` gets the port, once it answers."""
    if not (config.client / "index.html").is_file():
        raise StartupError("the browser client is not built; run `make serve` in the checkout")
    if config.redis and not config.database:
        raise StartupError("--redis joins several nodes, which also need --database postgresql://…")
    _tune_process()
    try:
        with (
            lock_folder(config.data, is_shared=bool(config.database)),
            contextlib.suppress(KeyboardInterrupt),
            _open_database(config) as database,
            asyncio.Runner(loop_factory=_new_loop) as runner,
        ):
            runner.run(_serve(config, database, on_ready))
    except StorageError as error:
        name = "" if config.database else f" {config.data / SQLITE_FILE}"
        raise StartupError(f"cannot open the database{name}: {error}") from None
    except BusError as error:
        raise StartupError(f"cannot use Redis: {error}") from None


@contextlib.contextmanager
def _open_database(config: Config) -> Iterator[Database]:
    file = config.data / SQLITE_FILE
    if not config.database:
        warn_if_lost(file)
    with contextlib.closing(Database(config.database or file)) as database:
        database.upgrade()
        bring_up_to_date(database)
        if not config.database:
            mark_room(file)
        yield database


def _tune_process() -> None:
    # The database's thread needs Python's lock a few times a commit, and would wait 5 ms for each.
    sys.setswitchinterval(0.001)
    # Games and messages make no cycles, so frequent collections would find nothing.
    gc.freeze()
    gc.set_threshold(50_000, 10, 20)
    if sys.platform != "win32":
        import resource

        # The usual limit of 1,024 open files would be the limit on players.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


@contextlib.contextmanager
def lock_folder(folder: Path, *, is_shared: bool = False) -> Iterator[None]:
    """Nodes of a shared database keep no data in the folder, so several may use one."""
    lock = FileLock(folder / "chieubai.lock", blocking=False)
    try:
        # The database holds the cards of running games, so it is the owner's alone.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = contextlib.nullcontext() if is_shared else lock.acquire()
    except Timeout:
        raise StartupError(
            f"another server is using the data folder {folder}; stop it or pass --data"
        ) from None
    except OSError as error:
        reason = "it is a file" if folder.is_file() else error.strerror
        raise StartupError(f"cannot use {folder} as the data folder: {reason}") from None
    with held:
        yield


async def _serve(config: Config, database: Database, on_ready: Callable[[int], None]) -> None:
    app, stopping = make_app(config, database), asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with contextlib.AsyncExitStack() as running:
        if config.metrics:
            from chieubai.server.metrics import make_metrics_app

            await _listen(running, make_metrics_app(app), *config.metrics, "--metrics")
        port = await _listen(running, app, config.host, config.port, "--port")
        links = link(config.host, port), link(config.lan_address or config.host, port)
        with published(config.data, ServerAddress(*links, app[CONTEXT].admin_token)):
            on_ready(port)
            await stopping.wait()


async def _listen(
    running: contextlib.AsyncExitStack, app: web.Application, host: str, port: int, flag: str
) -> int:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, keepalive_timeout=75)
    await runner.setup()
    running.push_async_callback(runner.cleanup)
    try:
        if sys.platform == "win32":
            assert runner.server
            return await running.enter_async_context(accepting(runner.server, host, port, _BACKLOG))
        await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
    except (OSError, UnicodeError) as error:
        number = error.errno if isinstance(error, OSError) else None
        if number == errno.EADDRINUSE:
            raise StartupError(
                f"port {port} is already in use; choose another with {flag}"
            ) from None
        reason = os.strerror(number) if number and number > 0 else "no such host"
        raise StartupError(f"cannot listen on {host} port {port}: {reason}") from None
    return int(runner.addresses[0][1])
