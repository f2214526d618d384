"""Turns every ordinary way of ending the process into a clean stop."""

import asyncio
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Final

_CTRL_C_EVENT: Final = 0

_console_handlers: list[object] = []
"""Windows may call one until the process ends, so it must never be collected."""


class StopRequests:
    """Remembers a request to stop, and passes it on to the server while one runs."""

    def __init__(self) -> None:
        self.is_requested = False
        self.has_stopped = threading.Event()
        self._tell_server: Callable[[], object] | None = None

    def request(self) -> None:
        """Ask the server to stop. Any thread may call this."""
        self.is_requested = True
        if self._tell_server:
            # Its loop has closed if the stop is already under way.
            with suppress(RuntimeError):
                self._tell_server()

    def pass_on_to(self, stopping: asyncio.Event) -> None:
        self._tell_server = partial(asyncio.get_running_loop().call_soon_threadsafe, stopping.set)
        if self.is_requested:
            stopping.set()

    def on_signal(self, _number: int, _frame: object) -> None:
        """Stop, and break off a long start-up. A second signal never breaks off the stop."""
        is_starting = self._tell_server is None and not self.is_requested
        self.request()
        if is_starting:
            raise KeyboardInterrupt

    def on_console_event(self, event: int) -> bool:
        """Windows calls it in a new thread, and after a close ends the process when it returns."""
        if event == _CTRL_C_EVENT:
            return False  # Python then raises SIGINT.
        self.request()
        self.has_stopped.wait()
        return True


@contextmanager
def hearing_stop_requests() -> Iterator[StopRequests]:
    stop = StopRequests()
    with ExitStack() as undoing:
        numbers = [signal.SIGINT, signal.SIGTERM]
        if sys.platform == "win32":
            import ctypes
            from ctypes import wintypes

            handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(stop.on_console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
            _console_handlers.append(handler)
        elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            # `nohup` ignores it, so that the room outlives its terminal.
            numbers.append(signal.SIGHUP)
        for number in numbers:
            undoing.callback(signal.signal, number, signal.signal(number, stop.on_signal))
        undoing.callback(stop.has_stopped.set)
        yield stop
