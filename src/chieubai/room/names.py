"""What people and bots are called."""

import unicodedata
from typing import Final

from chieubai.room.refusals import RefusedError

MAX_NAME_LENGTH: Final = 20

BOT_NAMES: Final = (
    "Bà Tám",
    "Chú Cuội",
    "Cô Tấm",
    "Ông Địa",
    "Thằng Bờm",
    "Chị Hằng",
    "Trạng Quỳnh",
    "Chú Tễu",
    "Bác Ba Phi",
    "Ông Táo",
)

_EMOJI_JOINER: Final = "\u200d"
_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"


def clean_line(text: str) -> str:
    """One line in composed form, without characters that are invisible or turn text around."""
    kept = (
        char
        for char in " ".join(text.split())
        if char == _EMOJI_JOINER
        or (unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _BLANK_LETTERS)
    )
    line = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    return line if any(unicodedata.category(char)[0] in "LNPS" for char in line) else ""


def read_name(text: str) -> str:
    name = clean_line(text)
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise RefusedError("bad_name", f"a name has 1 to {MAX_NAME_LENGTH} characters")
    return name
