"""The value of a hand held as bits: four a rank, one a suit, from the deck's weakest card up."""

from typing import Final

from chieubai.bot_kit.compiled import compiled, count_bits
from chieubai.cards import DECK
from chieubai.games.xito.hands import KINDS

MOST_CARDS: Final = len(DECK)
_RANKS: Final = MOST_CARDS // 4
KIND_SHIFT: Final = 4 + 2 * _RANKS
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
_ONE_SUIT: Final = 0x1111111111111
_FOUR_LOWEST: Final = 0b1111


@compiled
def _pack(spread: int) -> int:
    """From a bit in each group of four to bits side by side."""
    spread = (spread | spread >> 3) & 0x0303030303030303
    spread = (spread | spread >> 6) & 0x000F000F000F000F
    spread = (spread | spread >> 12) & 0x000000FF000000FF
    return (spread | spread >> 24) & 0xFFFF


@compiled
def _top_rank(ranks: int) -> int:
    ranks |= ranks >> 1
    ranks |= ranks >> 2
    ranks |= ranks >> 4
    return count_bits(ranks | ranks >> 8) - 1


@compiled
def value_of(cards: int, deck: int, low_straight: int, ties_by_suit: int) -> int:
    """Higher is better. A set of ranks as bits compares as poker compares them, highest first."""
    a, b = cards & _ONE_SUIT, cards >> 1 & _ONE_SUIT
    c, d = cards >> 2 & _ONE_SUIT, cards >> 3 & _ONE_SUIT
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
            ace = 1 << (deck >> 2) - 1
            if low_straight and once == ace | _FOUR_LOWEST:
                leading = once = _FOUR_LOWEST
                kind = _STRAIGHT_FLUSH if is_flush else _STRAIGHT
            elif once == 31 * (once & -once):
                kind = _STRAIGHT_FLUSH + (once >= ace) if is_flush else _STRAIGHT
            elif is_flush:
                kind = _FLUSH
    top = _top_rank(leading)
    ranks = 1 << top + _RANKS if ties_by_suit else leading << _RANKS | once ^ leading
    return kind << KIND_SHIFT | ranks << 4 | cards >> 4 * top & 15
