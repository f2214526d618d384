"""Deals that anyone can check. `docs/maintainers/fair-deal-scheme.md` describes the scheme."""

from collections.abc import Sequence
from hashlib import sha256, shake_256
from random import Random
from sys import intern
from typing import Final, Self

from msgspec import UNSET, Struct, UnsetType

from chieubai.cards import Card, draw

_SALT_DIGITS: Final = 32


class PlayerSeed(Struct, frozen=True, gc=False):
    """Randomness from the browser of the player in game seat `seat`."""

    seat: int
    seed: str


class SeedHash(Struct, frozen=True, gc=False):
    """The SHA-256 of a seed from game seat `seat`. It fixes the seed without showing it."""

    seat: int
    hash: str


class _Listed(Struct, frozen=True, kw_only=True):
    seed_hashes: Sequence[SeedHash] | UnsetType = UNSET


class DealCommitment(_Listed, frozen=True):
    """What fixes a deal. `root` and `seed_hashes` were announced before the `seeds` were revealed.

    A hash with no seed was not revealed in time. A game dealt by release 0.1.0 has no hashes.
    """

    root: str
    commitments: Sequence[str]
    seeds: Sequence[PlayerSeed]


class Opening(Struct, frozen=True, gc=False):
    """Proof that `card` was dealt `slot`-th, counting through seat 0's hand, then seat 1's."""

    slot: int
    card: Card
    salt: str


class Proof(DealCommitment, frozen=True):
    """A record's `proof`: the promise, and an opening for each card that the record shows."""

    openings: Sequence[Opening]


class Deck(Struct, frozen=True, gc=False):
    """The server's shuffle. It is never sent: `secret` gives every salt."""

    cards: str
    secret: str

    @classmethod
    def shuffled(cls, cards: Sequence[Card], rng: Random) -> Self:
        return cls(" ".join(draw(cards, len(cards), rng)), rng.randbytes(32).hex())


class SealedDeck:
    """A deck with its commitments worked out."""

    __slots__ = ("_salts", "cards", "commitments", "root")

    def __init__(self, deck: Deck) -> None:
        self.cards = list(map(intern, deck.cards.split()))
        self._salts = shake_256(deck.secret.encode()).hexdigest(len(self.cards) * _SALT_DIGITS // 2)
        self.commitments = [
            commit(position, card, self.salt(position)) for position, card in enumerate(self.cards)
        ]
        self.root = root_of(self.commitments)

    def salt(self, position: int) -> str:
        return self._salts[position * _SALT_DIGITS : (position + 1) * _SALT_DIGITS]

    def deal(
        self, seeds: Sequence[PlayerSeed], count: int
    ) -> tuple[DealCommitment, dict[Card, Opening]]:
        """The promise, and the first `count` cards in dealing order with their openings."""
        order = deal_order(self.root, seeds, len(self.cards))[:count]
        openings = {
            self.cards[position]: Opening(slot, self.cards[position], self.salt(position))
            for slot, position in enumerate(order)
        }
        return DealCommitment(self.root, self.commitments, seeds), openings


def commit(position: int, card: Card, salt: str) -> str:
    return sha256(f"{position}:{card}:{salt}".encode()).hexdigest()


def hash_seed(seed: str) -> str:
    return _hash(seed)


def unrevealed(seed_hashes: Sequence[SeedHash], seeds: Sequence[PlayerSeed]) -> list[SeedHash]:
    """The hashes that have no seed. Raises `ValueError` unless the seeds follow the list."""
    due = [SeedHash(entry.seat, hash_seed(entry.seed)) for entry in reversed(seeds)]
    missing = []
    for entry in seed_hashes:
        if due and entry == due[-1]:
            due.pop()
        else:
            missing.append(entry)
    if due:
        raise ValueError(f"a seed of seat {due[-1].seat} is not in the closed list of hashes")
    return missing


def root_of(commitments: Sequence[str]) -> str:
    return _hash(",".join(commitments))


def deal_order(root: str, seeds: Sequence[PlayerSeed], size: int) -> list[int]:
    """The deck's positions, in the order in which they are dealt."""
    key = _hash(",".join([root, *[f"{entry.seat}:{entry.seed}" for entry in seeds]]))
    hashes = [sha256(f"{key}:{position}".encode()).digest() for position in range(size)]
    return sorted(range(size), key=hashes.__getitem__)


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()
