"""Timing several programs in one run."""

from collections.abc import Callable, Mapping
from time import process_time

_ROUNDS = 20


def in_turns(playouts: Mapping[str, Callable[[], int]], seconds: float) -> dict[str, float]:
    """Each one's moves a CPU second. They take turns, so that a busy spell slows all alike."""
    share = seconds / _ROUNDS / len(playouts)
    moves, spent = dict.fromkeys(playouts, 0), dict.fromkeys(playouts, 0.0)
    for _ in range(_ROUNDS):
        for name, play in playouts.items():
            start = process_time()
            moves[name] += play()
            while (taken := process_time() - start) < share:
                moves[name] += play()
            spent[name] += taken
    return {name: moves[name] / spent[name] for name in playouts}
