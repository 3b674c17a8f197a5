"""What the best turn passes up, and what a worse one lacks."""

from threepigs.coach.chase.prospects import before_the_end
from threepigs.coach.messages import message
from threepigs.coach.parts import Line
from threepigs.engine import Json
from threepigs.games.chase import ChaseState, houses, wolf
from threepigs.games.chase.pigs import Pig


def passed_up(state: ChaseState, line: Line, obvious: Line) -> Json | None:
    if state.phase != "act" or line[0] == obvious[0]:
        return None
    ours, theirs = before_the_end(state, line).pig, before_the_end(state, obvious).pig
    if len(ours.walls) == len(state.pig.walls) < len(theirs.walls):
        return message("passes_wall")
    is_at_risk = ours.load and _danger(state, ours)
    return message("passes_safety") if is_at_risk and not _danger(state, theirs) else None


def shortfall(state: ChaseState, line: Line, best: Line) -> Json | None:
    if state.phase != "act":
        return None
    ours, theirs = before_the_end(state, line).pig, before_the_end(state, best).pig
    if houses.strength(ours.walls + ours.load) < houses.strength(theirs.walls + theirs.load):
        return message("worse_holds_less")
    if ours.load and _danger(state, ours) > _danger(state, theirs):
        return message("worse_more_danger")
    is_weaker = houses.strength(ours.walls) < houses.strength(theirs.walls)
    return message("worse_builds_less") if is_weaker else None


def _danger(state: ChaseState, pig: Pig) -> float:
    return wolf.danger(state.wolf, pig.space)
