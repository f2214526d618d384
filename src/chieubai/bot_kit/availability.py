"""Numba has no build for some kinds of computer. Without it, compiled code runs as Python."""

import os
from functools import cache
from importlib.util import find_spec
from typing import Final

NO_COMPILER: Final = {"NUMBA_DISABLE_JIT": "1"}
"""In a process's environment, this keeps Numba from even being imported."""
NEEDS_NUMBA: Final = "need Numba, which this computer lacks"


@cache
def can_compile() -> bool:
    """Without importing Numba, which a server process must never do."""
    return not NO_COMPILER.items() <= os.environ.items() and find_spec("numba") is not None
