"""What lets the players check the present deal."""

from collections.abc import Iterable, Sequence

from msgspec import Raw, UnsetType, json
from msgspec.structs import replace

from chieubai.cards import Card
from chieubai.records.fairness import Opening, PlayerSeed, SealedDeck, SeedHash


class DealProof:
    """It has an opening for every dealt card, so only `runtime/subscribers.py` may send from it."""

    def __init__(
        self,
        deck: SealedDeck,
        seeds: Sequence[PlayerSeed],
        seed_hashes: Sequence[SeedHash] | UnsetType,
        cards: int,
    ) -> None:
        commitment, self.openings = deck.deal(seeds, cards)
        self.commitment = Raw(json.encode(replace(commitment, seed_hashes=seed_hashes)))
        """It takes less memory once it is encoded."""
        self._turned_up: list[Opening] = []

    def turn_up(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self._turned_up.append(self.openings[card])

    def take_turned_up(self) -> list[Opening]:
        """The openings of the cards that have been turned up since the last call."""
        turned_up, self._turned_up = self._turned_up, []
        return turned_up
