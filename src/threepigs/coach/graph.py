"""A game's chances as a line that moves only for luck and play.

Between turns the coach judges at a glance, and once a turn has begun it looks through to the end of
it. What that closer look corrects belongs to no one move, so it is shared out over the moves
before it.
"""

from collections.abc import Sequence
from itertools import pairwise

Chances = tuple[float, ...]
_SLIGHT = 1e-5
_FEWEST = 6
"""A turn can be a single move, so a correction is always shared among at least this many."""


def evened(glances: Sequence[Chances], looks: Sequence[Chances]) -> list[Chances]:
    """For each position, given both judgements of it."""
    fixes = [
        [look - glance for glance, look in zip(*pair, strict=True)]
        for pair in zip(glances, looks, strict=True)
    ]
    fixed = [row for row, fix in enumerate(fixes) if row and max(fix) > _SLIGHT]
    rows = [list(look) for look in looks]
    for earlier, later in pairwise([0, *fixed]):
        first = max(0, min(earlier, later - _FEWEST))
        for row in range(first + 1, later):
            for seat, fix in enumerate(fixes[later]):
                rows[row][seat] += fix * (row - first) / (later - first)
    return [_within_bounds(row) for row in rows]


def _within_bounds(row: list[float]) -> Chances:
    if min(row) >= 0:
        return tuple(row)
    return tuple(max(0, it) / sum(max(0, each) for each in row) for it in row)
