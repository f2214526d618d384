"""Keeps compiled code in a folder for each version of the source.

A cached function holds copies of the functions that it calls and of the constants that it reads,
but Numba checks only the function's own file. So here a change to any source gives a new folder.
"""

import hashlib
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Final

import numba
from platformdirs import user_cache_path

_PACKAGE: Final = Path(__file__).parents[1]
_SOURCES: Final = ("games/**/*.py", "bot_kit/*.py", "contract/*.py", "cards.py", "errors.py")
"""These are the games and all that they import."""
_PREFIX: Final = "chieubai-"
_settings: Final[Any] = numba.config


def compile_with_cache(function: Callable[..., Any], **options: Any) -> Any:
    """Where no folder can be written to, each process compiles afresh."""
    folder, users_folder = _cache_folder(), _settings.CACHE_DIR
    # Numba reads the setting here and never again, so a user's own functions are left alone.
    _settings.CACHE_DIR = str(folder)
    try:
        return numba.njit(cache=folder is not None, **options)(function)
    finally:
        _settings.CACHE_DIR = users_folder


def files_in_use() -> set[Path]:
    """While none of these changes, what this process has compiled need not be compiled again."""
    cached = folder.rglob("*.nb[ic]") if (folder := _cache_folder()) else ()
    return {Path(numba.__file__), *_source_files(), *cached}


def _source_files() -> list[Path]:
    return sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern))


@cache
def _cache_folder() -> Path | None:
    """This version's folder, in the first place that allows it. Those of other versions go."""
    version = hashlib.sha256(b"\0".join(map(Path.read_bytes, _source_files()))).hexdigest()[:12]
    places = (_settings.CACHE_DIR, _PACKAGE / "__pycache__", user_cache_path("chieubai", False))
    for place in map(Path, filter(None, places)):
        with suppress(OSError):
            (folder := place / f"{_PREFIX}{version}").mkdir(parents=True, exist_ok=True)
            # Numba would fall back on a folder of its own, which outlives the version.
            TemporaryFile(dir=folder).close()
            for old in set(place.glob(_PREFIX + "[0-9a-f]" * len(version))) - {folder}:
                shutil.rmtree(old, ignore_errors=True)
            return folder
    return None
