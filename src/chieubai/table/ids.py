"""Codes for tables, games, events and clubs."""

from random import Random
from typing import Final

# In ASCII order, and without the look-alikes 0, 1, I, L and O.
_ALPHABET: Final = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
TABLE_CODE_LENGTH: Final = 6


def _spell(number: int, length: int) -> str:
    letters = []
    for _ in range(length):
        number, digit = divmod(number, len(_ALPHABET))
        letters.append(_ALPHABET[digit])
    return "".join(reversed(letters))


def new_code(rng: Random, length: int) -> str:
    return _spell(rng.getrandbits(64), length)


def new_table_code(rng: Random) -> str:
    return new_code(rng, TABLE_CODE_LENGTH)


def new_game_id(rng: Random, unix_time: float) -> str:
    """Too random to guess, and in order of time so that the database only appends."""
    return _spell(int(unix_time), 7) + _spell(rng.getrandbits(80), 11)
