"""One game's training, in a process of its own."""

from importlib import import_module
from pathlib import Path
from typing import Any

_rounds_done: list[Any] = []


def share_progress(counters: Any) -> None:
    """Shared memory can reach a process only as it starts."""
    _rounds_done.append(counters)


def train_and_save(module: str, rounds: int, seed: int, path: Path, counter: int) -> Path:
    for done, _ in enumerate(import_module(module).train(rounds, seed, path), 1):
        _rounds_done[0][counter] = done
    return path
