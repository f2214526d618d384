"""Keeps Numba's cache from outliving the code that it was compiled from.

A cached function holds copies of the functions that it calls and of the constants that it reads,
but Numba checks only the function's own file.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final

import numba

_PACKAGE: Final = Path(__file__).parents[1]
_SOURCES: Final = ("cards.py", "errors.py", "bots/**/*.py", "games/**/*.py")
"""All that compiled code takes functions and constants from."""


def compile_with_cache(function: Callable[..., Any], **options: Any) -> Any:
    name = function.__qualname__
    # Numba names the cache's files after the function, in whichever folder it can write to.
    function.__qualname__ = f"{name}.{_fingerprint()}"
    try:
        dispatcher = numba.njit(cache=True, **options)(function)
    except RuntimeError:
        # There is no such folder.
        return numba.njit(**options)(function)
    finally:
        function.__qualname__ = name
    if dispatcher is not function:  # As it is under NUMBA_DISABLE_JIT.
        _remove_stale_files(Path(dispatcher.stats.cache_path))
    return dispatcher


@cache
def _fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


@cache
def _remove_stale_files(folder: Path) -> None:
    for path in folder.glob("*.nb[ic]"):
        if _fingerprint() not in path.name:
            with suppress(OSError):
                path.unlink()
