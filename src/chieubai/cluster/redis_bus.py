"""Messages between nodes, over Redis pub/sub. What cannot be sent is dropped."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from chieubai.cluster.bus import EVERY_NODE, BusError

_MAX_UNSENT: Final = 10_000
_RETRY_SECONDS: Final = 0.25
_TIMEOUT_SECONDS: Final = 2.0

logger = logging.getLogger(__name__)


class RedisBus:
    def __init__(self, url: str, room: str, node: str) -> None:
        try:
            self._redis = Redis.from_url(
                url,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                # A second try could deliver an envelope twice, or out of its order.
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError:
            raise BusError("its address must look like redis://host:6379") from None
        self._prefix, self._node = f"chieubai:{room}:", node
        self._unsent: list[tuple[str, bytes]] = []
        self._has_unsent = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._subscribed = asyncio.Event()

    @property
    def is_connected(self) -> bool:
        return self._subscribed.is_set()

    async def start(self, on_message: Callable[[bytes], None]) -> None:
        try:
            await self._redis.ping()
        except (RedisError, OSError) as error:
            raise BusError(str(error)) from None
        self._tasks = [
            asyncio.create_task(self._keep_at(lambda: self._listen(on_message))),
            asyncio.create_task(self._keep_at(self._send_forever)),
        ]
        try:
            await asyncio.wait_for(self._subscribed.wait(), 2 * _TIMEOUT_SECONDS)
        except TimeoutError:
            raise BusError("it does not let this user subscribe") from None

    def publish(self, node: str, data: bytes) -> None:
        if len(self._unsent) < _MAX_UNSENT:
            self._unsent.append((self._prefix + node, data))
            self._has_unsent.set()

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        try:
            await self._send()
            await self._redis.aclose()
        except (RedisError, OSError):
            logger.warning("the other nodes were not told that this one has left")

    async def _keep_at(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await work()
            except (RedisError, OSError) as error:
                if self.is_connected:
                    logger.warning("Redis does not answer: %s", error)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self, on_message: Callable[[bytes], None]) -> None:
        try:
            async with self._redis.pubsub() as channels:
                await channels.subscribe(self._prefix + self._node, self._prefix + EVERY_NODE)
                is_pinged = False
                while True:
                    message = await channels.get_message(timeout=_TIMEOUT_SECONDS)
                    if message is None and is_pinged:
                        raise TimeoutError("the subscription has gone quiet")
                    if is_pinged := message is None:
                        await channels.ping()
                    elif message and message["type"] == "message":
                        try:
                            on_message(message["data"])
                        except Exception:
                            logger.exception("a message from another node failed")
                    else:
                        self._subscribed.set()
        except (RedisError, OSError) as error:
            if self.is_connected:
                logger.warning("lost the subscription to Redis: %s", error)
            self._subscribed.clear()

    async def _send_forever(self) -> None:
        while True:
            await self._has_unsent.wait()
            await self._send()

    async def _send(self) -> None:
        self._has_unsent.clear()
        batch, self._unsent = self._unsent, []
        async with self._redis.pipeline(transaction=False) as pipeline:
            for channel, data in batch:
                pipeline.publish(channel, data)
            await pipeline.execute()
