"""The players' randomness for one deck: first the hashes of their seeds, and then the seeds."""

from collections.abc import Collection, Sequence
from typing import Final

from msgspec import Struct

from chieubai.records.fairness import PlayerSeed, SeedHash, hash_seed
from chieubai.table.state import DealtPlayer

LASTING_SEEDS_A_PLAYER: Final = 8
"""So many outlast their socket, or a later seed on it. Past that, each socket has its latest."""


class _Offer(Struct, frozen=True, gc=False):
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


class SeedPool:
    """Every tab checks that its own seed was used, so no open socket's is ever turned away."""

    __slots__ = ("_lasting", "_offers", "closed", "root")

    def __init__(self, root: str) -> None:
        self.root = root
        self.closed: ClosedList | None = None
        self._offers: dict[object, _Offer] = {}
        self._lasting: dict[int, set[_Offer]] = {}

    def add_hash(self, socket: object, player: int, seed_hash: str | None) -> None:
        self._offers[socket] = _Offer(player, seed_hash)

    def add_seed(self, socket: object, player: int, seed: str) -> None:
        """Before the list is closed any seed joins it. Afterwards, only one whose hash is in it."""
        seed_hash = hash_seed(seed)
        offer = self._offers[socket] = _Offer(player, seed_hash, seed)
        if len(lasting := self._lasting.setdefault(player, set())) < LASTING_SEEDS_A_PLAYER:
            lasting.add(offer)
        if self.closed and any(entry.hash == seed_hash for entry in self.closed.hashes):
            self.closed.revealed[seed_hash] = seed

    def keep_only(self, sockets: Collection[object]) -> None:
        """A tab that has gone could not reveal its seed, and would only be waited for."""
        self._offers = {each: offer for each, offer in self._offers.items() if each in sockets}

    def has_heard_from(self, player: int) -> bool:
        return player in self._lasting or any(o.player == player for o in self._offers.values())

    def close(self, players: Sequence[DealtPlayer], now: float) -> ClosedList:
        seats = {dealt.player: number for number, dealt in enumerate(players)}
        offers = set(self._offers.values()).union(*self._lasting.values())
        # Sorted, so that a server which restarts and hears the same again closes the same list.
        listed = sorted({(seats[o.player], o.hash) for o in offers if o.hash and o.player in seats})
        revealed = {offer.hash: offer.seed for offer in offers if offer.hash and offer.seed}
        hashes = tuple(SeedHash(seat, seed_hash) for seat, seed_hash in listed)
        self.closed = ClosedList(tuple(players), hashes, revealed, now)
        return self.closed
