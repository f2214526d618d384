"""How nodes hear from each other."""

from collections.abc import Callable
from typing import Final, Protocol

EVERY_NODE: Final = "all"


class BusError(Exception):
    """The bus cannot be used at all."""


class Bus(Protocol):
    @property
    def is_connected(self) -> bool: ...

    async def start(self, on_message: Callable[[bytes], None]) -> None: ...

    async def stop(self) -> None: ...

    def publish(self, node: str, data: bytes) -> None:
        """To one node or to `EVERY_NODE`. Never waits, never raises, and promises nothing."""
