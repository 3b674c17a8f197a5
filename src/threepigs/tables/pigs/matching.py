"""Which opponent to suggest next. It never falls after a win, or rises after a loss."""

from collections.abc import Sequence

from threepigs.bots import is_matched, levels
from threepigs.bots.ladder import LADDER
from threepigs.engine import Game
from threepigs.tables.model.table import Table

MOST_BEYOND = 3
"""How many steps are counted past either end of the ladder. With none, a player as good as the
top robot would spend half their games on easier ones, and win two in three."""
_TOP = len(LADDER) - 1


def next_robot(
    robot: str, beyond: int, bots: Sequence[str | None], winners: Sequence[int], seat: int
) -> tuple[str, int]:
    """What follows a pig's robot, and its steps `beyond` the top, or below the foot if negative.

    A staircase, which settles where wins are as common as losses. Beating a gentler robot than
    one's own says nothing new, and nor does losing to a cleverer one.
    """
    rungs = [LADDER.index(it) for it in bots if it in LADDER]
    if not rungs:
        return robot, beyond
    level, step = LADDER.index(robot) + beyond, _step(bots, winners, [seat])
    against = level if LADDER[max(rungs)] == robot else max(rungs)
    if step > 0:
        level = max(level, against + 1)
    elif step < 0 and against <= level:
        level -= 1
    rung = max(0, min(_TOP, level))
    return LADDER[rung], max(-MOST_BEYOND, min(MOST_BEYOND, level - rung))


def next_bots(table: Table) -> list[str | None] | None:
    """Each seat's bot for another game, a step up or down. `None` if there is no step to take."""
    game, bots = table.state.game.name, [seat.own_bot for seat in table.seats]
    people = [number for number, bot in enumerate(bots) if not bot]
    if not (table.over and people and is_matched(game)):
        return None
    step, offered = _step(bots, table.winners, people), levels(game)
    moved = [_beside(bot, step) for bot in bots]
    moved = [new if new in offered else old for new, old in zip(moved, bots, strict=True)]
    return None if moved == bots else moved


def next_game(table: Table) -> Game | None:
    """Where the options are the opponent: a step harder after a win, and easier after a loss."""
    state = table.state
    return state.game.harder(1 if state.winners() else -1) if state.is_over else None


def _beside(bot: str | None, step: int) -> str | None:
    return LADDER[max(0, min(_TOP, LADDER.index(bot) + step))] if bot in LADDER else None


def _step(bots: Sequence[str | None], winners: Sequence[int], seats: Sequence[int]) -> int:
    """Up if one of these seats beat the robots, and down if a robot beat them."""
    return any(it in winners for it in seats) - any(bots[winner] for winner in winners)
