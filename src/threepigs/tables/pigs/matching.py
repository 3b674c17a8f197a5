"""Which robot to suggest next."""

from collections.abc import Sequence

from threepigs.bots.ladder import LADDER

GAMES = ("dice", "chase")
"""The race is all luck, so one robot suits everybody."""


def next_robot(bots: Sequence[str | None], winners: Sequence[int], seat: int) -> str | None:
    """A step up from the best robot there after a win, and a step down after losing to a robot.

    Such a staircase settles where wins are as common as losses. `None` if the game says nothing.
    """
    rungs = [LADDER.index(it) for it in bots if it in LADDER]
    has_robot_won = any(bots[winner] for winner in winners)
    step = (seat in winners) - has_robot_won
    if not rungs or not (seat in winners or has_robot_won):
        return None
    return LADDER[max(0, min(len(LADDER) - 1, max(rungs) + step))]
