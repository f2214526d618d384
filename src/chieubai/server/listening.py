"""Opens an application's ports."""

import errno
import os
import sys
from contextlib import AsyncExitStack, suppress
from typing import Final, Self

from aiohttp import web

from chieubai.server.accepting import accepting
from chieubai.server.startup import StartupError

_BACKLOG: Final = 1024
_NEAR_PORTS: Final = 10
_LAST_PORT: Final = 65_535


class Listener:
    """Its ports stay open until `running` is closed."""

    def __init__(self, running: AsyncExitStack, runner: web.AppRunner) -> None:
        self._running, self._runner = running, runner

    @classmethod
    async def start(cls, running: AsyncExitStack, app: web.Application) -> Self:
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, keepalive_timeout=75)
        await runner.setup()
        running.push_async_callback(runner.cleanup)
        return cls(running, runner)

    async def listen(self, host: str, port: int, flag: str) -> int:
        """Returns the port, which the system chooses for 0."""
        try:
            return await self._open(host, port)
        except (OSError, UnicodeError) as error:
            number = error.errno if isinstance(error, OSError) else None
            if number == errno.EADDRINUSE:
                raise StartupError(
                    f"port {port} is already in use; choose another with {flag}"
                ) from None
            reason = os.strerror(number) if number and number > 0 else "no such host"
            raise StartupError(f"cannot listen on {host} port {port}: {reason}") from None

    async def listen_near(self, host: str, port: int) -> int:
        """The next ports come before any free one, so that tomorrow's link is likely the same."""
        for each in range(port, min(port + _NEAR_PORTS, _LAST_PORT + 1)):
            with suppress(StartupError):
                return await self.listen(host, each, "--port")
        return await self.listen(host, 0, "--port")

    async def listen_on_loopback(self) -> int:
        return await self._open("127.0.0.1", 0)

    async def _open(self, host: str, port: int) -> int:
        if sys.platform == "win32":
            assert self._runner.server
            opening = accepting(self._runner.server, host, port, _BACKLOG)
            return await self._running.enter_async_context(opening)
        opened = len(self._runner.addresses)
        await web.TCPSite(self._runner, host, port, backlog=_BACKLOG).start()
        return int(self._runner.addresses[opened][1])
