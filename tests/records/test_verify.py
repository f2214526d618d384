import json
from collections import Counter
from itertools import permutations
from random import Random

import msgspec
import pytest

from chieubai import Record, RecordError, XiTo, read_records
from chieubai.cli.records import verify as verify_command
from chieubai.records.fairness import (
    Deck,
    PlayerSeed,
    Proof,
    SealedDeck,
    SeedHash,
    deal_order,
    hash_seed,
)
from chieubai.records.verifying import verify


@pytest.fixture
def record():
    deck = SealedDeck(Deck.shuffled(XiTo.deck, Random(1)))
    promise, openings = deck.deal([PlayerSeed(0, "a" * 32), PlayerSeed(1, "b" * 32)], 10)
    hands = [" ".join(hand) for hand in XiTo.cut_into_hands(list(openings), 2)]
    hashes = [SeedHash(entry.seat, hash_seed(entry.seed)) for entry in promise.seeds]
    opened = list(openings.values())
    proof = Proof(promise.root, promise.commitments, promise.seeds, opened, seed_hashes=hashes)
    made = Record(game="xito", stake=1, hands=hands, stacks=[1, 1], proof=proof)
    return msgspec.to_builtins(made)


def check(fields):
    (entry,) = read_records(json.dumps(fields))
    return verify(entry)


def test_a_record_verifies_after_a_program_has_made_its_numbers_floats(record):
    assert check(json.loads(json.dumps(record), parse_int=float)) == check(record)


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda r: r["hands"].reverse(), "is not the card"),
        (lambda r: r["proof"]["seeds"].pop(), "is not the card"),
        (lambda r: r["proof"]["seeds"][0].update(seed="c" * 32), "not in the closed list"),
        (lambda r: r["proof"]["seed_hashes"].pop(), "seat 1 is not in the closed list"),
        (lambda r: r["proof"]["seed_hashes"].reverse(), "not in the closed list"),
        (lambda r: r["proof"]["seed_hashes"].append({"seat": 7, "hash": "c" * 64}), "in the game"),
        (lambda r: r["proof"]["seed_hashes"].append({"seat": 0, "hash": "\n"}), "hexadecimal"),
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


@pytest.mark.parametrize(
    ("change", "caution"),
    [
        (lambda proof: None, "b" * 32),
        (lambda proof: proof.pop("seed_hashes"), "could have added the last one."),
        (
            lambda proof: proof["seed_hashes"].append({"seat": 1, "hash": "c" * 64}),
            "A listed seed of seat 1 was never revealed.",
        ),
    ],
)
def test_the_command_says_where_the_server_had_a_say(record, change, caution, tmp_path, capsys):
    change(record["proof"])
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    verify_command(str(file))
    assert caution in capsys.readouterr().out.splitlines()[-1]


def test_one_players_seed_spreads_any_deck_evenly():
    firsts = Counter(deal_order("fixed", [PlayerSeed(0, f"{n:032x}")], 8)[0] for n in range(8000))
    assert all(880 < firsts[position] < 1120 for position in range(8))


def test_the_shuffle_gives_every_order_of_the_whole_deck_evenly():
    rng, cards = Random(1), XiTo.deck[:4]
    orders = Counter(Deck.shuffled(cards, rng).cards for _ in range(12_000))
    assert set(orders) == set(map(" ".join, permutations(cards)))
    assert all(420 < count < 580 for count in orders.values())
