"""What training leaves, and its file."""

from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from chieubai.games.xito.strategy.arrays import Floats
from chieubai.games.xito.strategy.network import Network

WEIGHTS: Final = Path(__file__).with_name("weights.npz")


class Weights(NamedTuple):
    actor: Network
    critic: Network
    shows: dict[str, Floats]
    """Under `shows_key`: by two ranks, the chance of showing the first."""


def shows_key(deck: int, players: int) -> str:
    return f"shows-{deck}-{'two' if players == 2 else 'more'}"


@cache
def load(path: Path = WEIGHTS) -> Weights:
    with np.load(path, allow_pickle=False) as stored:
        arrays = {name: stored[name].astype(np.float32) for name in sorted(stored.files)}
    actor, critic = (
        [array for name, array in arrays.items() if name.startswith(part)]
        for part in ("actor", "critic")
    )
    shows = {name: array for name, array in arrays.items() if name.startswith("shows")}
    return Weights(actor, critic, shows)


def save(weights: Weights, path: Path) -> None:
    arrays = {f"actor-{at}": layer for at, layer in enumerate(weights.actor)}
    arrays |= {f"critic-{at}": layer for at, layer in enumerate(weights.critic)}
    np.savez_compressed(path, allow_pickle=False, **arrays, **weights.shows)
