"""Output that suits any terminal, whatever its letters and its colours."""

import codecs
import ctypes
import io
import sys
import unicodedata
from typing import Final

_PLAIN_LETTERS: Final = str.maketrans("♣♦♥♠đĐ×", "cdhsdDx")
_ERROR_HANDLER: Final = "chieubai.plain"


def tolerate_any_terminal() -> None:
    """Print a plain form of what cannot be shown, and each line at once, even into a pipe."""
    codecs.register_error(_ERROR_HANDLER, _replace_with_plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ERROR_HANDLER, line_buffering=True)


def allow_colours() -> None:
    """Windows' older console shows escape sequences as text until it is told otherwise."""
    if sys.platform == "win32":
        standard_output, virtual_terminal_processing = -11, 4
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = kernel.GetStdHandle(standard_output)
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value | virtual_terminal_processing)


def plain_letters(text: str) -> str:
    """Turn text into ASCII by dropping its marks, which gives "Sam loc" and not "S?m l?c"."""
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return plain.encode("ascii", "replace").decode()


def _replace_with_plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return plain_letters(error.object[error.start : error.end]), error.end
