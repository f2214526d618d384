import json
from collections import Counter
from itertools import permutations
from random import Random

import msgspec
import pytest

from chieubai import Record, RecordError, XiTo, read_records
from chieubai.records.fairness import Deck, PlayerSeed, Proof, SealedDeck, deal_order
from chieubai.records.verifying import verify


@pytest.fixture
def record():
    deck = SealedDeck(Deck.shuffled(XiTo.deck, Random(1)))
    promise, openings = deck.deal([PlayerSeed(0, "a" * 32), PlayerSeed(1, "b" * 32)], 10)
    hands = [" ".join(hand) for hand in XiTo.cut_into_hands(list(openings), 2)]
    proof = Proof(promise.root, promise.commitments, promise.seeds, list(openings.values()))
    made = Record(game="xito", stake=1, hands=hands, stacks=[1, 1], proof=proof)
    return msgspec.to_builtins(made)


def check(fields):
    (entry,) = read_records(json.dumps(fields))
    return verify(entry)


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda r: r["hands"].reverse(), "is not the card"),
        (lambda r: r["proof"]["seeds"].pop(), "is not the card"),
        (lambda r: r["proof"]["seeds"][0].update(seed="c" * 32), "is not the card"),
        (lambda r: r["proof"]["commitments"].reverse(), "not those of the announced deck"),
        (lambda r: r["proof"]["commitments"].pop(), "not a whole deck"),
        (lambda r: r["proof"]["openings"].pop(), "no salt"),
        (lambda r: r["proof"]["seeds"][0].update(seat=7), "not in the game"),
        (lambda r: r["proof"].update(root="\x1b[2J"), "hexadecimal"),
        (lambda r: r["proof"].update(seeds=3), "cannot be read"),
        (lambda r: r.pop("proof"), "no proof"),
        (lambda r: r.update(moves=["0 fold"]), "over"),
    ],
)
def test_a_record_verifies_until_it_is_tampered_with(record, tamper, complaint):
    assert check(record).root == record["proof"]["root"]
    tamper(record)
    with pytest.raises(RecordError, match=complaint):
        check(record)


def test_one_players_seed_spreads_any_deck_evenly():
    firsts = Counter(deal_order("fixed", [PlayerSeed(0, f"{n:032x}")], 8)[0] for n in range(8000))
    assert all(880 < firsts[position] < 1120 for position in range(8))


def test_the_shuffle_gives_every_order_of_the_whole_deck_evenly():
    rng, cards = Random(1), XiTo.deck[:4]
    orders = Counter(Deck.shuffled(cards, rng).cards for _ in range(12_000))
    assert set(orders) == set(map(" ".join, permutations(cards)))
    assert all(420 < count < 580 for count in orders.values())
