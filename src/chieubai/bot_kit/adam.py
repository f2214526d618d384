"""Gradient descent with Adam."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

_AVERAGING: Final = 0.999


class Adam:
    """`weights` are trained in place; `average` trails them, and is the steadier player."""

    def __init__(self, weights: Sequence[NDArray[np.float32]]) -> None:
        self.weights = list(weights)
        self.average = [layer.copy() for layer in weights]
        self._means = [np.zeros_like(layer) for layer in weights]
        self._squares = [np.zeros_like(layer) for layer in weights]
        self._steps = 0

    def step(self, slopes: Sequence[NDArray[np.float32]], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        keep = min(_AVERAGING, 1 - 1 / self._steps**0.75)
        for layer, average, mean, square, slope in zip(
            self.weights, self.average, self._means, self._squares, slopes, strict=True
        ):
            # The small terms keep an unused weight's moments out of the slow subnormal range.
            mean += 0.1 * (slope - mean + 1e-20)
            square += 0.001 * (slope * slope - square + 1e-20)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)
            average += (1 - keep) * (layer - average)
