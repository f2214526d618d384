"""Decks with known cards, and servers that cheat."""

from random import Random

import msgspec

from chieubai.records import fairness
from chieubai.table import dealing

STACKED_MARK = bytes(8)


class StackedDeck(Random):
    """Shuffles the given deals to the top of the first decks. Seat 0 leads where that is drawn."""

    def __init__(self, seed, deals):
        super().__init__(seed)
        self.deals = [" ".join(hands).split() for hands in deals]
        self.has_deals = bool(deals)
        self.is_last_stacked = False

    def sample(self, population, k):
        self.is_last_stacked = bool(self.deals)
        if not self.deals:
            return super().sample(population, k)
        cards = self.deals.pop(0)
        return cards + [card for card in population if card not in cards]

    def randbytes(self, n):
        return (STACKED_MARK if self.is_last_stacked else b"") + super().randbytes(n)

    def randrange(self, *bounds):
        return 0 if self.has_deals else super().randrange(*bounds)


def deal_stacked_decks_as_they_lie(patch=setattr):
    """That ignores the players' seeds, so a browser marks these deals as failing its check.

    A stacked deck is known by a mark in its secret, which outlasts a restart.
    """
    seal, fair_order, stacked_roots = fairness.SealedDeck.__init__, fairness.deal_order, set()

    def seal_and_note(sealed, deck):
        seal(sealed, deck)
        if deck.secret.startswith(STACKED_MARK.hex()):
            stacked_roots.add(sealed.root)

    def order(root, seeds, size):
        return list(range(size)) if root in stacked_roots else fair_order(root, seeds, size)

    patch(fairness.SealedDeck, "__init__", seal_and_note)
    patch(fairness, "deal_order", order)
    patch(fairness, "draw", lambda cards, count, rng: rng.sample(cards, count))


def add_a_last_seed():
    """After seeing the others, with a hash to match, so that the proof agrees with itself."""
    honest_deal, seed = dealing.deal, "7" * 32

    def deal(table, closed):
        closed.hashes += (fairness.SeedHash(len(closed.players) - 1, fairness.hash_seed(seed)),)
        closed.revealed[fairness.hash_seed(seed)] = seed
        honest_deal(table, closed)

    dealing.deal = deal


def cheat(how):
    """Make the server dishonest, for the checks to catch."""
    if how == "add":
        return add_a_last_seed()
    honest_deal = fairness.SealedDeck.deal

    def swap_a_card(deck, seeds, count):
        deck.cards.reverse()
        return honest_deal(deck, seeds, count)

    def ignore_the_seeds(deck, seeds, count):
        promise, openings = honest_deal(deck, (), count)
        return msgspec.structs.replace(promise, seeds=seeds), openings

    def drop_the_seeds(deck, seeds, count):
        return honest_deal(deck, (), count)

    cheats = {"swap": swap_a_card, "ignore": ignore_the_seeds, "drop": drop_the_seeds}
    fairness.SealedDeck.deal = cheats[how]
    return None
