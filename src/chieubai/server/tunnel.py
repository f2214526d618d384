"""Keeps a Cloudflare quick tunnel running while the room wants one."""

import asyncio
import logging
import os
import re
import shutil
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

from chieubai.api.room_state import RoomState, TunnelStatus
from chieubai.config import Config

DOWNLOADS: Final = "https://github.com/cloudflare/cloudflared/releases/latest"

_CONNECTING_SECONDS: Final = 60.0
_FIRST_PAUSE: Final = 1.0
_LONGEST_PAUSE: Final = 60.0
_PARTING_SECONDS: Final = 1.0
"""The owner who switches it off may be waiting for the answer through it."""

# The address is printed alone in a box. Errors quote other addresses of the same domain.
_ADDRESS: Final = re.compile(r"\|\s+(https://[a-z0-9.-]+)\s+\|")
_CONNECTED: Final = "Registered tunnel connection"
# It would go on for ever asking for a tunnel that Cloudflare has forgotten.
_FORGOTTEN: Final = re.compile(r"Register tunnel error.*Unauthorized")
_ROUTINE: Final = re.compile(r"\S+ (INF|DBG|WRN) ")

logger = logging.getLogger(__name__)


def find_cloudflared(given: Path | None) -> str | None:
    """An installer does not change the PATH of a program that is already running."""
    if given:
        return shutil.which(str(given.absolute()))
    folders = [*os.get_exec_path(), str(Path(sys.executable).parent)]
    if sys.platform == "win32":
        roots = filter(None, map(os.environ.get, ("ProgramFiles", "ProgramFiles(x86)")))
        folders += [rf"{root}\cloudflared" for root in roots]
    else:
        folders += ["/usr/local/bin", "/opt/homebrew/bin"]
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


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
        pause, problem, loop = _FIRST_PAUSE, None, asyncio.get_running_loop()
        while True:
            if not (program := find_cloudflared(self._config.cloudflared)):
                await self._report(TunnelStatus("missing"))
                await asyncio.sleep(_FIRST_PAUSE)
                continue
            await self._report(TunnelStatus("starting", problem=problem))
            started_at = loop.time()
            try:
                problem = await self._run(program)
            except OSError as error:
                problem = f"cloudflared cannot be run: {error.strerror}"
            logger.warning("the tunnel has stopped, and will be started again: %s", problem)
            has_lasted = self._room.tunnel.url and loop.time() - started_at > _LONGEST_PAUSE
            pause = _FIRST_PAUSE if has_lasted else pause
            await self._report(TunnelStatus("starting", problem=problem))
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _run(self, program: str) -> str:
        """Returns why it ended."""
        # The user's own settings could send the public address to their other services.
        settings = self._config.data / "cloudflared.yml"
        settings.write_text("no-autoupdate: true\n", "utf-8")
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
        process = await asyncio.create_subprocess_exec(
            *(program, "tunnel", "--config", str(settings), "--protocol", "auto"),
            *("--url", f"http://127.0.0.1:{self._room.tunnel_port}"),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env=environment,
        )
        try:
            assert process.stdout
            return await self._read(process.stdout)
        finally:
            # Asked politely, it waits 30 s for the sockets to close.
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _read(self, output: asyncio.StreamReader) -> str:
        address, problem = None, None
        try:
            async with asyncio.timeout(_CONNECTING_SECONDS) as connecting:
                async for raw in output:
                    line = raw.decode(errors="replace").strip()
                    if line and not _ROUTINE.match(line):
                        problem = line[:300]
                    if found := _ADDRESS.search(line):
                        address = f"{found[1]}/"
                    elif address and _CONNECTED in line:
                        connecting.reschedule(None)
                        problem = None
                        await self._report(TunnelStatus("on", address))
                    elif self._room.tunnel.url and _FORGOTTEN.search(line):
                        break
        except TimeoutError:
            return problem or f"cloudflared did not connect in {_CONNECTING_SECONDS:.0f} s"
        except ValueError:
            return "cloudflared wrote a line too long to read"
        return problem or "cloudflared has ended"

    async def _report(self, status: TunnelStatus) -> None:
        if status != self._room.tunnel:
            self._room.tunnel = status
            await self._on_change()
