"""A game's chances as a line that moves only for luck and play.

Between turns the coach judges at a glance, and once a turn has begun it looks through to the end of
it. What that closer look corrects belongs to no one move, so it is shared out over the moves since
the last correction.
"""

from collections.abc import Sequence
from itertools import pairwise

Chances = tuple[float, ...]
_SLIGHT = 1e-5


def evened(glances: Sequence[Chances], looks: Sequence[Chances]) -> list[Chances]:
    """For each position, given both judgements of it."""
    fixes = [
        [look - glance for glance, look in zip(*pair, strict=True)]
        for pair in zip(glances, looks, strict=True)
    ]
    fixed = [row for row, fix in enumerate(fixes) if row and max(fix) > _SLIGHT]
    rows = list(looks)
    for earlier, later in pairwise([0, *fixed]):
        for row in range(earlier + 1, later):
            share = (row - earlier) / (later - earlier)
            moved = [
                max(0, it + share * fix) for it, fix in zip(rows[row], fixes[later], strict=True)
            ]
            rows[row] = tuple(it / sum(moved) for it in moved)
    return rows
