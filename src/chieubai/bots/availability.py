"""The experts and the coach need Numba, which has no build for some kinds of computer."""

from functools import cache
from importlib.util import find_spec
from typing import Final

NEEDS_NUMBA: Final = "the expert and the coach need Numba, which is not installed on this computer"


@cache
def has_numba() -> bool:
    """Without importing it, which a server process must never do."""
    return find_spec("numba") is not None
