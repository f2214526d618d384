"""What lets the players check the present deal."""

from collections.abc import Iterable

from msgspec import Raw, json

from chieubai.contract.game import GameEvent
from chieubai.records.fairness import DealCommitment, Opening


class DealProof:
    """It has an opening for every dealt card, so only `runtime/subscribers.py` may send from it."""

    __slots__ = ("_turned_up", "commitment", "openings")

    def __init__(self, commitment: DealCommitment, openings: dict[str, Opening]) -> None:
        self.commitment = Raw(json.encode(commitment))
        """It takes less memory once it is encoded."""
        self.openings = openings
        self._turned_up: list[Opening] = []

    def turn_up(self, events: Iterable[GameEvent]) -> None:
        for event in events:
            for card in event.cards:
                self._turned_up.append(self.openings[card])

    def take_turned_up(self) -> list[Opening]:
        """The openings of the cards that moves have turned up since the last call."""
        turned_up, self._turned_up = self._turned_up, []
        return turned_up
