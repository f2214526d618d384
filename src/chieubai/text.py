"""People's text: cleaning a line, and comparing names."""

import re
import unicodedata
from typing import Final

_TONES: Final = "\u0300\u0301\u0303\u0309\u0323"
_VOWELS: Final = re.compile("[aeiouy\u0300-\u036f]+")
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


def comparable(name: str) -> str:
    """The same text for every way of typing one name.

    Case and composed or separate marks do not count, nor which vowel of a syllable carries its
    tone (hoà, hòa), nor the Icelandic Ð that some keyboards give for Đ.
    """
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return _VOWELS.sub(_tone_last, letters.replace("ð", "đ"))


def _tone_last(vowels: re.Match[str]) -> str:
    return "".join(sorted(vowels[0], key=_TONES.__contains__))
