"""Which of the other nodes this one can reach.

The leases say which nodes are alive, and the bus which are heard. Only the two together tell a
dead node, whose players have gone elsewhere, from one whose players are waiting behind it.
"""

import logging
import math
from collections.abc import Collection
from typing import Final

from msgspec import Struct

from chieubai.cluster.relay import SILENCE_SECONDS
from chieubai.runtime.outages import Outages
from chieubai.table.environment import Environment

_PARTED_SECONDS: Final = SILENCE_SECONDS + 1.5
"""By now the relay has taken a silent node's sockets off their tables."""

logger = logging.getLogger(__name__)


class Alive(Struct, frozen=True, array_like=True, tag=True):
    """Names the nodes that the sender does not hear, since a link can fail in one direction."""

    node: str
    unheard: list[str]


class Peers:
    def __init__(self, node: str, env: Environment, outages: Outages) -> None:
        self._node, self._env, self._outages = node, env, outages
        self._heard_at: dict[str, float] = {}
        self._reached_at: dict[str, float] = {}
        """When each was last heard saying that it hears this node too."""

    def hear(self, message: Alive) -> None:
        if message.node in self._heard_at:
            self._heard_at[message.node] = now = self._env.now()
            if self._node not in message.unheard:
                self._reached_at[message.node] = now

    def is_cut_off(self, node: str) -> bool:
        return self._env.now() - self._reached_at.get(node, math.inf) > SILENCE_SECONDS

    def beat(self, leased: Collection[str]) -> Alive:
        """Bring the outages up to date, and return what to tell the others."""
        now, outages = self._env.now(), self._outages
        self._heard_at = {node: self._heard_at.get(node, now) for node in leased}
        self._reached_at = {node: self._reached_at.get(node, now) for node in leased}
        times = self._reached_at.values()
        outages.heard_until = min((t for t in times if now - t < _PARTED_SECONDS), default=math.inf)
        # Nobody is waited for longer than a seat is kept, or one stray node could stop the room.
        is_split = any(SILENCE_SECONDS < now - t < self._env.pace.idle_seat for t in times)
        if is_split and not outages.is_split:
            logger.warning("another node is not heard; games that miss a player pause")
        outages.is_split = is_split
        unheard = [node for node, at in self._heard_at.items() if now - at > SILENCE_SECONDS]
        return Alive(self._node, unheard)
