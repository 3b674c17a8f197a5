"""Which robot to suggest next."""

from collections.abc import Sequence

from threepigs.bots.ladder import LADDER

GAMES = ("dice", "chase")
"""The race is all luck, so one robot suits everybody."""
MOST_BEYOND = 3
"""How many steps are counted past either end of the ladder. With none, a player as good as the
top robot would spend half their games on easier ones, and win two in three."""


def next_robot(
    bots: Sequence[str | None], winners: Sequence[int], seat: int, beyond: int
) -> tuple[str, int] | None:
    """A step up from the best robot there after a win, and a step down after losing to a robot.

    Such a staircase settles where wins are as common as losses. With the robot comes the new count
    of steps `beyond` the top, or below the foot if negative. `None` if the game says nothing.
    """
    rungs, top = [LADDER.index(it) for it in bots if it in LADDER], len(LADDER) - 1
    has_robot_won = any(bots[winner] for winner in winners)
    if not rungs or not (seat in winners or has_robot_won):
        return None
    is_at_that_end = max(rungs) == (top if beyond > 0 else 0)
    reached = max(rungs) + beyond * is_at_that_end + (seat in winners) - has_robot_won
    rung = max(0, min(top, reached))
    return LADDER[rung], max(-MOST_BEYOND, min(MOST_BEYOND, reached - rung))
