"""How far apart two figures can drift by luck alone."""

from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from threepigs.lab.tally import Histogram

FALSE_ALARMS = 0.05
"""The most that luck should be called a difference, in a whole set of comparisons."""


class Figure(NamedTuple):
    """An average over some games."""

    mean: float
    games: int
    variance: float | None = None
    """`None` for a share, whose variance follows from its size."""
    fair: float = 0
    """What it is measured from, so that tables of different sizes can be compared."""

    @property
    def edge(self) -> float:
        return self.mean - self.fair


def average(values: Histogram, per: int = 1) -> Figure:
    games = values.total()
    mean = Fraction(sum(value * count for value, count in values.items()), games)
    square = Fraction(sum(value**2 * count for value, count in values.items()), games)
    return Figure(float(mean / per), games, float((square - mean**2) / per**2))


def standard_error(first: Figure, second: Figure) -> float:
    """Of the gap between their edges, if both really have the same edge."""
    common = (first.edge * first.games + second.edge * second.games) / (first.games + second.games)
    return sqrt(sum(_variance_about(common, it) / it.games for it in (first, second)))


def standard_error_if_fair(share: Figure) -> float:
    return sqrt(_variance_about(0, share) / share.games)


def errors_allowed(comparisons: int) -> float:
    """Bonferroni's bound, which holds however closely the comparisons are tied to each other."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / (2 * comparisons))


def _variance_about(edge: float, figure: Figure) -> float:
    """Measured about the supposed mean, not the seen one, so that a few games prove little."""
    if figure.variance is not None:
        return figure.variance + (figure.edge - edge) ** 2
    share = figure.fair + edge
    return max(share * (1 - share), (figure.edge - edge) ** 2)
