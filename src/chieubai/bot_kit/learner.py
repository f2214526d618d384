"""Gradient descent for a `Network`."""

from collections.abc import Callable

import numpy as np

from chieubai.bot_kit.adam import Adam
from chieubai.bot_kit.compiled import Floats
from chieubai.bot_kit.network import Network


class Learner:
    """`network` is being trained; `average` trails it, and is the steadier player."""

    def __init__(self, sizes: tuple[int, int, int, int], rng: np.random.Generator) -> None:
        inputs, first, second, outputs = sizes
        shapes = ((inputs, first, 0.12), (first + 1, second, 0.09), (second + 1, outputs, 0.02))
        a, b, c = (rng.normal(0, spread, shape).astype(np.float32) for *shape, spread in shapes)
        self.network: Network = (a, b, c)
        self._adam = Adam(self.network)
        a, b, c = self._adam.average
        self.average: Network = (a, b, c)

    def step(self, inputs: Floats, slope_at: Callable[[Floats], Floats], rate: float) -> None:
        """`slope_at` gives the loss's slope by each output, a row an input."""
        a, b, c = self.network
        first = np.maximum(inputs @ a, 0)
        second = np.maximum(first @ b[:-1] + b[-1], 0)
        by_output = slope_at(second @ c[:-1] + c[-1]) / np.float32(len(inputs))
        by_second = (by_output @ c[:-1].T) * (second > 0)
        by_first = (by_second @ b[:-1].T) * (first > 0)
        slopes = (
            inputs.T @ by_first,
            np.vstack((first.T @ by_second, by_second.sum(0))),
            np.vstack((second.T @ by_output, by_output.sum(0))),
        )
        self._adam.step(slopes, rate)
