"""The optimiser that every trainer uses."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Weights = Mapping[str, NDArray[np.float32]]


class Adam:
    """Kingma and Ba's Adam. It changes the weights in place."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._mean = {name: np.zeros_like(it) for name, it in weights.items()}
        self._square = {name: np.zeros_like(it) for name, it in weights.items()}
        self._steps = 0

    def step(self, slopes: Weights, rate: float) -> None:
        self._steps += 1
        size = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, slope in slopes.items():
            weights, mean, square = self._weights[name], self._mean[name], self._square[name]
            # The tiny terms keep unused weights out of the subnormal numbers, which are slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.001 * (slope * slope - square) + 1e-20
            weights -= size * mean / (np.sqrt(square) + 1e-8)
