"""Keeps Numba's cache from outliving the code that it was compiled from.

A cached function holds copies of the functions that it calls and of the constants that it reads,
but Numba checks only the function's own file. So the key here is that file and all that it imports.
"""

import ast
import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final

import numba

_PACKAGE: Final = Path(__file__).parents[1]
_cache_folders: Final[dict[str, Path]] = {}
"""By module."""


def compile_with_cache(function: Callable[..., Any], **options: Any) -> Any:
    name, module = function.__qualname__, function.__module__
    # Numba names the cache's files after the function, in whichever folder it can write to.
    function.__qualname__ = f"{name}.{_fingerprint(module)}"
    try:
        dispatcher = numba.njit(cache=True, **options)(function)
    except RuntimeError:
        # There is no such folder.
        return numba.njit(**options)(function)
    finally:
        function.__qualname__ = name
    if dispatcher is not function:  # As it is where Numba's own settings turn it off.
        _cache_folders[module] = Path(dispatcher.stats.cache_path)
        _remove_stale_files(_cache_folders[module], module)
    return dispatcher


def files_in_use() -> set[Path]:
    """While none of these changes, what this process has compiled need not be compiled again."""
    files = {Path(numba.__file__)}
    for module, folder in _cache_folders.items():
        files |= {*_sources_of(module), *_cached_files(folder, module)}
    return files


@cache
def _fingerprint(module: str) -> str:
    digest = hashlib.sha256()
    for path in sorted(_sources_of(module)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _sources_of(module: str) -> set[Path]:
    found: set[Path] = set()
    waiting = [_file_of(module)]
    while waiting:
        if (path := waiting.pop()) and path not in found:
            found.add(path)
            waiting += _imports_of(path)
    return found


@cache
def _imports_of(path: Path) -> list[Path | None]:
    files = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            files += [_file_of(each.name) for each in node.names]
        elif isinstance(node, ast.ImportFrom) and (parent := node.module):
            files += [_file_of(f"{parent}.{each.name}") or _file_of(parent) for each in node.names]
    return files


def _file_of(module: str) -> Path | None:
    """None for what is not a module of this package."""
    package, *parts = module.split(".")
    place = _PACKAGE.joinpath(*parts)
    files = (place / "__init__.py", place.with_suffix(".py")) if package == _PACKAGE.name else ()
    # Where names ignore case, the class `Hand` must not be taken for `hand.py`.
    return next((file for file in files if module.islower() and file.is_file()), None)


def _cached_files(folder: Path, module: str) -> Iterator[Path]:
    return folder.glob(f"{module.rpartition('.')[2]}.*.nb[ic]")


@cache
def _remove_stale_files(folder: Path, module: str) -> None:
    for path in _cached_files(folder, module):
        if _fingerprint(module) not in path.name:
            with suppress(OSError):
                path.unlink()
