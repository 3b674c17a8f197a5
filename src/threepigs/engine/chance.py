"""Odds for chance moves."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


def odds(weighted: Iterable[tuple[T, int]]) -> tuple[tuple[T, float], ...]:
    """Turn whole weights into probabilities, leaving out whatever has no chance."""
    possible = [(outcome, weight) for outcome, weight in weighted if weight]
    total = sum(weight for _, weight in possible)
    return tuple((outcome, weight / total) for outcome, weight in possible)


@lru_cache(maxsize=256)
def spins(
    move: Callable[[str], T], sectors: tuple[tuple[str, int], ...]
) -> tuple[tuple[T, float], ...]:
    """The odds of a spinner, from the name and size of each of its sectors."""
    return odds((move(name), size) for name, size in sectors)
