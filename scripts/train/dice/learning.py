"""The kernel's network again in NumPy, with its gradients."""

import numba
import numpy as np

from scripts.train.adam import Adam
from threepigs.bots.dice.kernel.jit import Array
from threepigs.bots.dice.kernel.network import LAYERS

_DECAY = 0.01


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _product(sparse: Array, dense: Array, transposed: bool) -> Array:
    """`sparse @ dense` or `sparse.T @ dense`. Skipping the zeros is several times quicker."""
    rows, columns = sparse.shape
    out = np.zeros((columns if transposed else rows, dense.shape[1]), dense.dtype)
    for row in range(rows):
        for column in range(columns):
            amount = sparse[row, column]
            if amount != 0:
                into, source = (column, row) if transposed else (row, column)
                for unit in range(dense.shape[1]):
                    out[into, unit] += amount * dense[source, unit]
    return out


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.layers: dict[str, Array] = {
            name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in LAYERS.items()
        }
        self._adam = Adam(self.layers)

    def gradients(
        self, inputs: Array, seated: Array, targets: Array
    ) -> tuple[Array, dict[str, Array]]:
        """The chances, and the slopes of their mean cross-entropy with the targets.

        `seated` marks the seats in use at each position, and `inputs` has a row for each of them.
        """
        first, second, third = (self.layers[name] for name in LAYERS)
        wide = np.maximum(_product(inputs, first, False), 0)
        narrow = np.maximum(wide @ second[:-1] + second[-1], 0)
        scores = np.full(seated.shape, -np.inf, first.dtype)
        scores[seated] = narrow @ third
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        at_scores = (chances - targets)[seated] / len(targets)
        at_narrow = np.outer(at_scores, third) * (narrow > 0)
        at_wide = at_narrow @ second[:-1].T * (wide > 0)
        return chances, {
            "first": _product(inputs, at_wide, True),
            "second": np.vstack([wide.T @ at_narrow, at_narrow.sum(axis=0)]),
            "third": at_scores @ narrow,
        }

    def learn(self, inputs: Array, seated: Array, targets: Array, rate: float) -> float:
        """Take one step, and give the mean squared error before it."""
        chances, slopes = self.gradients(inputs, seated, targets)
        for layer in self.layers.values():
            layer *= 1 - rate * _DECAY
        self._adam.step(slopes, rate)
        return float(np.square(chances - targets)[seated].mean())
