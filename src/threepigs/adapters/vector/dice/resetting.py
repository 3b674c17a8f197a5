"""The arguments of `reset`, read as Gymnasium's `SyncVectorEnv` reads them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import Error
from numpy.typing import NDArray

from threepigs.adapters.vector.dice.stepping import NO_SEED
from threepigs.engine.options import shown


def seeds(seed: int | Sequence[int | None] | None, count: int) -> NDArray[np.int64]:
    """One for each game. A single number is the first game's, and the others count on from it."""
    if seed is None:
        return np.full(count, NO_SEED, np.int64)
    given = range(int(seed), int(seed) + count) if isinstance(seed, int | np.integer) else seed
    if len(given) != count:
        raise ValueError(f"A list of seeds needs {count}, one for each game, not {len(given)}.")
    return np.array([NO_SEED if it is None else _checked(it) for it in given], np.int64)


def _checked(seed: object) -> int:
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise Error(f"A seed must be a whole number from 0, not {shown(seed)}.")
    return int(seed) % 2**63


def mask(options: Mapping[str, Any] | None, count: int) -> NDArray[np.bool_]:
    """Which games begin again. `options` is left as it is, for wrappers that read it afterwards."""
    chosen = (options or {}).get("reset_mask", np.ones(count, np.bool_))
    if not isinstance(chosen, np.ndarray) or chosen.dtype != np.bool_:
        raise TypeError("reset_mask must be a NumPy array of booleans.")
    if chosen.shape != (count,) or not chosen.any():
        raise ValueError(f"reset_mask must have shape ({count},), and at least one True.")
    return chosen
