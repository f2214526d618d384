"""Keeps a Cloudflare quick tunnel running while the room wants one."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Final

from chieubai.api.room_state import RoomState, TunnelStatus
from chieubai.config import Config
from chieubai.server.cloudflared import (
    Cloudflared,
    find_cloudflared,
    find_installer,
    run_cloudflared,
)

_FIRST_PAUSE: Final = 1.0
_LONGEST_PAUSE: Final = 60.0
_PARTING_SECONDS: Final = 1.0
"""The tunnel outlasts its switch by this, since the owner's answer may go through it."""

logger = logging.getLogger(__name__)


class Tunnel:
    def __init__(
        self,
        config: Config,
        room: RoomState,
        listen: Callable[[], Awaitable[int]],
        on_change: Callable[[], Awaitable[None]],
    ) -> None:
        """`listen` opens a port for the tunnel alone, by which its requests are known."""
        self._config, self._room, self._listen, self._on_change = config, room, listen, on_change

    async def follow_switch(self) -> None:
        room = self._room
        while True:
            room.tunnel_switched.clear()
            if not room.wants_tunnel:
                await room.tunnel_switched.wait()
                continue
            room.tunnel_port = room.tunnel_port or await self._listen()
            running = asyncio.create_task(self._keep_running())
            try:
                await room.tunnel_switched.wait()
                await asyncio.sleep(_PARTING_SECONDS)
            finally:
                running.cancel()
                await asyncio.wait([running])
                room.tunnel = TunnelStatus()

    async def _keep_running(self) -> None:
        pause, problem, room = _FIRST_PAUSE, None, self._room
        while True:
            if not (program := find_cloudflared(self._config.cloudflared)):
                await self._report(TunnelStatus("missing", installer=find_installer()))
                await asyncio.sleep(_FIRST_PAUSE)
                continue
            await self._report(TunnelStatus("starting", problem=problem))
            started_at = time.monotonic()
            try:
                async with run_cloudflared(program, self._config.data, room.tunnel_port) as running:
                    problem = await self._watch(running)
            except OSError as error:
                problem = f"cloudflared cannot be run: {error.strerror}"
            logger.warning("the tunnel has stopped, and will be started again: %s", problem)
            has_lasted = room.tunnel.url and time.monotonic() - started_at > _LONGEST_PAUSE
            pause = _FIRST_PAUSE if has_lasted else pause
            await self._report(TunnelStatus("starting", problem=problem))
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _watch(self, cloudflared: Cloudflared) -> str:
        """Report the tunnel's state until it has to be started again, and return the reason."""
        waits, has_connected = self._config.tunnel_waits, False
        down_since: float | None = None
        while not cloudflared.ending.done():
            url, pause = await cloudflared.connected_url(), waits.between_checks
            if url and has_connected:
                down_since = None
                await self._report(TunnelStatus("on", url))
            elif url:
                down_since, has_connected, pause = None, True, waits.for_its_name
                await self._report(TunnelStatus("starting"))
            else:
                down_since = down_since or time.monotonic()
                if shown := self._room.tunnel.url:
                    await self._report(TunnelStatus("reconnecting", shown))
                limit = waits.to_reconnect if shown else waits.to_connect
                if time.monotonic() - down_since > limit:
                    return cloudflared.last_error or f"cloudflared did not connect in {limit:.0f} s"
            await asyncio.wait([cloudflared.ending], timeout=pause)
        return cloudflared.ending.result()

    async def _report(self, status: TunnelStatus) -> None:
        if status != self._room.tunnel:
            self._room.tunnel = status
            await self._on_change()
