"""Keeps the computer from going to sleep while people use the room. Its screen may still go off."""

import logging
import time
from collections.abc import AsyncIterator
from threading import Event, Thread
from typing import Final

from aiohttp import web

from chieubai.api.context import CONTEXT
from chieubai.server.sockets import SOCKETS

_LOOK_SECONDS: Final = 10.0

logger = logging.getLogger(__name__)


class Awake:
    """The room is in use at its start, at each call of a page, and while a socket is open."""

    def __init__(self, app: web.Application) -> None:
        self._config, self._sockets = app[CONTEXT].config, app[SOCKETS]
        self._used_at, self._stopping = time.monotonic(), Event()
        self._look_seconds = min(_LOOK_SECONDS, self._config.awake_seconds / 4)

    async def note_use(self, request: web.Request, response: web.StreamResponse) -> None:
        if response.status < 400 and request.path.startswith("/api/"):
            self._used_at = time.monotonic()

    async def run(self, app: web.Application) -> AsyncIterator[None]:
        # wakepy waits for the desktop's answers, and wants to be used from one thread.
        Thread(target=self._follow_use, name="awake", daemon=True).start()
        yield
        self._stopping.set()

    def _is_used(self) -> bool:
        if self._sockets:
            self._used_at = time.monotonic()
        return time.monotonic() - self._used_at < self._config.awake_seconds

    def _follow_use(self) -> None:
        while not self._stopping.wait(self._look_seconds):
            if self._is_used():
                try:
                    self._hold_while_used()
                except RuntimeError as error:
                    logger.warning("the desktop did not answer a request about sleep: %s", error)

    def _hold_while_used(self) -> None:
        """Every system lets go by itself when the process ends."""
        from wakepy import keep

        with keep.running(on_fail="pass") as mode:
            # A server has no desktop to ask, and does not sleep.
            if self._config.is_desktop and not mode.active:
                logger.warning("this desktop cannot be kept awake; turn off its automatic sleep")
            while not self._stopping.wait(self._look_seconds) and self._is_used():
                pass
