"""The small arrays that observations are made of."""

from collections.abc import Iterable, Mapping


def one_hot(chosen: object, choices: Iterable[object]) -> list[bool]:
    """All false if it is none of the choices."""
    return [chosen == choice for choice in choices]


def proportions(weights: Mapping[str, int], keys: Iterable[str]) -> list[float]:
    total = sum(weights.values())
    return [weights[key] / total for key in keys]
