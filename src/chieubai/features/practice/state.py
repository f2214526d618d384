"""What practice keeps in a node's memory."""

import asyncio

from chieubai.api.limits import SharedLimiter
from chieubai.bots.coaching import Note
from chieubai.config import Config


class PracticeState:
    def __init__(self, config: Config) -> None:
        self.hints = SharedLimiter("hints in retries", config.rates.hints)
        self.reviews: dict[tuple[str, int], asyncio.Task[list[Note] | None]] = {}
        self.expert_attempts: dict[tuple[str, str], asyncio.Task[None]] = {}
        """By game and day, the daily challenges that the expert is playing on this node."""
        self.looking: dict[tuple[int, str], float] = {}
        """By player and game, the last look of each who waits for reviews of their latest games."""
        self.has_looked, self.has_visitor = asyncio.Event(), asyncio.Event()
