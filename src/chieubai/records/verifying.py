"""Checks a record's hands against its proof."""

import re
from itertools import chain
from typing import Final

import msgspec
from msgspec import UNSET

from chieubai.cards import HIDDEN
from chieubai.games import find_game
from chieubai.records.fairness import Proof, commit, deal_order, root_of, unrevealed
from chieubai.records.record import Record, RecordError
from chieubai.records.replaying import replay, written_hands

_HEX: Final = re.compile(r"[0-9a-f]{16,64}")


def verify(record: Record) -> Proof:
    """Raises `RecordError` unless the moves are legal and every card shown is the promised one."""
    replay(record)
    proof, kind = _read_proof(record), find_game(record.game)
    if len(proof.commitments) != len(kind.deck_for(record.rules)):
        raise RecordError(f"the proof commits to {len(proof.commitments)} cards, not a whole deck")
    if root_of(proof.commitments) != proof.root:
        raise RecordError("the commitments are not those of the announced deck")
    if proof.seed_hashes is not UNSET:
        try:
            unrevealed(proof.seed_hashes, proof.seeds)
        except ValueError as error:
            raise RecordError(str(error)) from None
    order = deal_order(proof.root, proof.seeds, len(proof.commitments))
    openings = {opening.slot: opening for opening in proof.openings}
    for slot, card in enumerate(chain.from_iterable(written_hands(record))):
        if card == HIDDEN:
            continue
        whose = f"{card} in the hand of seat {slot // kind.hand_size}"
        if slot not in openings:
            raise RecordError(f"the proof has no salt for {whose}")
        if commit(order[slot], card, openings[slot].salt) != proof.commitments[order[slot]]:
            raise RecordError(f"{whose} is not the card that the deck and the seeds put there")
    return proof


def _read_proof(record: Record) -> Proof:
    if record.proof is None:
        raise RecordError("the record has no proof; download it from a card room's history")
    try:
        proof = msgspec.convert(record.proof, Proof, strict=False)
    except (msgspec.ValidationError, UnicodeError, OverflowError) as error:
        raise RecordError(f"the proof cannot be read: {str(error)[:200]!r}") from None
    seed_hashes = proof.seed_hashes or ()
    texts = [
        proof.root,
        *proof.commitments,
        *(entry.seed for entry in proof.seeds),
        *(entry.hash for entry in seed_hashes),
        *(opening.salt for opening in proof.openings),
    ]
    if not all(_HEX.fullmatch(text) for text in texts):
        raise RecordError("the proof's hashes, seeds and salts must be lower-case hexadecimal")
    seats = [entry.seat for entry in proof.seeds] + [entry.seat for entry in seed_hashes]
    if not all(0 <= seat < len(record.hands) for seat in seats):
        raise RecordError("the proof has a seed from a seat that is not in the game")
    return proof
