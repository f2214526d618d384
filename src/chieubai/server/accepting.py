"""Accepts connections on Windows.

There asyncio's own server closes its listening socket for good when one client resets its
connection before it is accepted (https://github.com/python/cpython/issues/93821).
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from typing import Final

_PAUSE_AFTER_A_FAILURE: Final = 0.05

logger = logging.getLogger(__name__)


@asynccontextmanager
async def accepting(
    new_protocol: Callable[[], asyncio.Protocol], host: str, port: int, backlog: int
) -> AsyncIterator[int]:
    """Listen on each of the host's addresses, and yield the port."""
    found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    with ExitStack() as held:
        listeners = [
            held.enter_context(socket.create_server(address, family=family, backlog=backlog))
            for family, _, _, _, address in dict.fromkeys(found)
        ]
        tasks = [asyncio.create_task(_accept_forever(each, new_protocol)) for each in listeners]
        try:
            yield listeners[0].getsockname()[1]
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _accept_forever(
    listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]
) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(new_protocol, connection)
        except OSError as error:
            logger.info("a connection was lost as it came in: %s", error)
            if connection:
                connection.close()
            # A lasting failure, such as having no sockets left, must not spin.
            await asyncio.sleep(_PAUSE_AFTER_A_FAILURE)
