"""The next deck, and the players' randomness for it: first their seeds' hashes, then the seeds."""

from collections.abc import Sequence

from msgspec import Struct

from chieubai.records.fairness import Deck, PlayerSeed, SealedDeck, SeedHash, hash_seed
from chieubai.table.state import DealtPlayer


class _Offer(Struct, gc=False):
    player: int
    hash: str | None
    seed: str | None = None


class ClosedList(Struct, eq=False):
    """Who is dealt in, and every seed that may count. Only `revealed`, by hash, can still grow."""

    players: tuple[DealtPlayer, ...]
    hashes: tuple[SeedHash, ...]
    revealed: dict[str, str]
    closed_at: float

    @property
    def seeds(self) -> tuple[PlayerSeed, ...]:
        return tuple(
            PlayerSeed(entry.seat, self.revealed[entry.hash])
            for entry in self.hashes
            if entry.hash in self.revealed
        )

    @property
    def is_complete(self) -> bool:
        return all(entry.hash in self.revealed for entry in self.hashes)


class Seeds:
    """What the open sockets offer for the next deck. No socket's hash is ever turned away."""

    deck: SealedDeck

    def __init__(self) -> None:
        self._offered_for = ""
        self._offers: dict[object, _Offer] = {}
        self._last_list: ClosedList | None = None
        self.closed: ClosedList | None = None
        """While there is a list, nothing may change who is dealt in, or on what terms."""

    def use_deck(self, deck: Deck) -> None:
        self.deck = SealedDeck(deck)
        self.closed = self._last_list if self._offered_for == self.deck.root else None

    def _current_offers(self) -> dict[object, _Offer]:
        """Offers outlast their deck until now, in case its deal could not be stored."""
        if self._offered_for != self.deck.root:
            self._offered_for, self._offers, self._last_list = self.deck.root, {}, None
        return self._offers

    def commit(self, socket: object, player: int, seed_hash: str | None) -> None:
        self._current_offers()[socket] = _Offer(player, seed_hash)

    def reveal(self, socket: object, player: int, seed: str) -> None:
        """A seed counts only after its hash. One without it just tells the deal not to wait."""
        seed_hash = hash_seed(seed)
        offer = self._current_offers().setdefault(socket, _Offer(player, None))
        if offer.hash == seed_hash:
            offer.seed = seed
        if self.closed and any(entry.hash == seed_hash for entry in self.closed.hashes):
            self.closed.revealed[seed_hash] = seed

    def withdraw(self, socket: object) -> None:
        """A tab that has gone could not reveal its seed, and would only be waited for."""
        self._offers.pop(socket, None)

    def has_heard_from(self, players: frozenset[int]) -> bool:
        return players <= {offer.player for offer in self._current_offers().values()}

    def close(self, players: Sequence[DealtPlayer], now: float) -> ClosedList:
        seats = {dealt.player: number for number, dealt in enumerate(players)}
        offers = self._current_offers().values()
        # Sorted, so that a server which restarts and hears the same again closes the same list.
        listed = sorted({(seats[o.player], o.hash) for o in offers if o.hash and o.player in seats})
        revealed = {offer.hash: offer.seed for offer in offers if offer.hash and offer.seed}
        hashes = tuple(SeedHash(seat, seed_hash) for seat, seed_hash in listed)
        self.closed = self._last_list = ClosedList(tuple(players), hashes, revealed, now)
        return self.closed

    def wait_afresh(self, now: float) -> None:
        if self.closed:
            self.closed.closed_at = now

    def reopen(self) -> None:
        self.closed = self._last_list = None
