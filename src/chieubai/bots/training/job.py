"""One game's training, in a process of its own."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Final

from chieubai.bots.compiled.network import save

ROUNDS: Final = {"samloc": 2400, "xito": 1500}

_rounds_done: list[Any] = []


def share_progress(counters: Any) -> None:
    """Shared memory can reach a process only as it starts."""
    _rounds_done.append(counters)


def train_and_save(game: str, rounds: int, seed: int, folder: Path) -> Path:
    for done, network in enumerate(resolve_name(f"{__package__}.{game}:train")(rounds, seed), 1):
        _rounds_done[0][list(ROUNDS).index(game)] = done
        if done == rounds:
            save(game, network, folder)
    return folder / f"{game}.npz"
