"""Legal moves that can cost dearly: báo 1 breaches, and being left with 2s."""

from collections.abc import Sequence

from chieubai.contract.moves import Move
from chieubai.games.samloc.hand import Hand
from chieubai.games.samloc.sets import RANK, TWO, CardSet
from chieubai.games.samloc.view import Caution


def is_breach(hand: Hand, move: Move, top: CardSet | None) -> bool:
    """Whether a seat that báo 1 binds would breach by this play or pass."""
    if move.cards:
        return len(move.cards) == 1 and RANK[move.cards[0]] != hand.highest_rank
    holds_one_two = len(hand.cards) == 1 and hand.highest_rank == TWO
    could_beat = top is not None and top.size == 1 and hand.highest_rank > top.strength
    return could_beat and not holds_one_two


def find_cautions(
    hand: Hand, moves: Sequence[Move], top: CardSet | None, is_bound: bool
) -> tuple[Caution, ...]:
    twos = hand.twos
    if not (twos or is_bound):
        return ()
    cautions = []
    for move in moves:
        if is_bound and is_breach(hand, move, top):
            cautions.append(Caution(move, "breach"))
        if not move.cards or len(hand.cards) - len(move.cards) > twos:
            continue
        if hand.leaves_only_twos(move.cards):
            cautions.append(Caution(move, "leaves_only_twos"))
        elif len(move.cards) == len(hand.cards) == twos:
            cautions.append(Caution(move, "out_on_twos"))
    return tuple(cautions)
