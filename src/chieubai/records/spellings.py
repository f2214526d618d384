"""Numbers, games and house rules as people and spreadsheets write them, in files and commands."""

import re
import unicodedata
from typing import Final

from chieubai.contract.game import AnyGame
from chieubai.games import GAMES, find_game

# A mark before exactly three digits groups thousands, in Vietnamese (5.000) as in English (5,000).
_WHOLE_NUMBER: Final = re.compile(
    r"(?P<whole>[-+]?([0-9]{1,30}|[1-9][0-9]{0,2}(?P<mark>[., _])[0-9]{3}((?P=mark)[0-9]{3}){0,8}))"
    r"((?!(?P=mark))[.,]00?)?"
)
_WORDS: Final = {"true": True, "false": False, "null": None}
_EXACT_FLOATS: Final = 2**53


def whole_number(value: object) -> object:
    """An `int` for 10.0, "10" or "5.000". Anything else is left as it is, to be refused."""
    if isinstance(value, float) and value.is_integer() and abs(value) < _EXACT_FLOATS:
        return int(value)
    if isinstance(value, str) and (found := _WHOLE_NUMBER.fullmatch(" ".join(value.split()))):
        return int(found["whole"].replace(found["mark"] or "", ""))
    return value


def rule_value(value: object) -> object:
    if isinstance(value, str):
        return whole_number(_WORDS.get(_tidy(value), _tidy(value)))
    return whole_number(value)


def game_called(name: str) -> type[AnyGame]:
    """By its name or its title, in any case, with or without spaces and marks."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name))).casefold()
    return find_game(letters if letters in GAMES else name)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()
