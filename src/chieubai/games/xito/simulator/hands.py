"""The value of a hand held as bits: four a rank, one a suit."""

from typing import Final

from chieubai.bots.compiled import compiled, count_bits
from chieubai.games.xito.hands import DECK, KINDS

CARDS: Final = len(DECK)
KIND_SHIFT: Final = 20
(
    _HIGH_CARD,
    _PAIR,
    _TWO_PAIRS,
    _THREE,
    _STRAIGHT,
    _FLUSH,
    _FULL_HOUSE,
    _FOUR,
    _STRAIGHT_FLUSH,
    _ROYAL_FLUSH,
) = range(len(KINDS))
_CLUBS: Final = 0x11111111
_LOW_STRAIGHT: Final = 0b10001111
_ACE: Final = 1 << 7


@compiled
def _pack(spread: int) -> int:
    """From a bit in each group of four to eight bits side by side."""
    spread = (spread | spread >> 3) & 0x03030303
    spread = (spread | spread >> 6) & 0x000F000F
    return (spread | spread >> 12) & 0xFF


@compiled
def _top_rank(ranks: int) -> int:
    ranks |= ranks >> 1
    ranks |= ranks >> 2
    return count_bits(ranks | ranks >> 4) - 1


@compiled
def value_of(cards: int, low_straight: int, ties_by_suit: int) -> int:
    """Higher is better. A set of ranks as bits compares as poker compares them, highest first."""
    a, b, c, d = cards & _CLUBS, cards >> 1 & _CLUBS, cards >> 2 & _CLUBS, cards >> 3 & _CLUBS
    once = _pack(a | b | c | d)
    twice = _pack((a & b) | (c & d) | ((a | b) & (c | d)))
    thrice = _pack((a & b & (c | d)) | (c & d & (a | b)))
    if thrice:
        leading = thrice
        kind = _FOUR if a & b & c & d else _FULL_HOUSE if twice != thrice else _THREE
    elif twice:
        leading, kind = twice, _TWO_PAIRS if twice & (twice - 1) else _PAIR
    else:
        leading, kind = once, _HIGH_CARD
        if count_bits(once) == 5:
            is_flush = (a > 0) + (b > 0) + (c > 0) + (d > 0) == 1
            if low_straight and once == _LOW_STRAIGHT:
                leading = once = once ^ _ACE
                kind = _STRAIGHT_FLUSH if is_flush else _STRAIGHT
            elif once == 31 * (once & -once):
                kind = _STRAIGHT_FLUSH + (once >= _ACE) if is_flush else _STRAIGHT
            elif is_flush:
                kind = _FLUSH
    top = _top_rank(leading)
    ranks = 1 << top + 8 if ties_by_suit else leading << 8 | once ^ leading
    return kind << KIND_SHIFT | ranks << 4 | cards >> 4 * top & 15
