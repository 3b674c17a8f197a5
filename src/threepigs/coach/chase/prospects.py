"""The exact odds of being caught, and of a house standing."""

from threepigs.coach.messages import odds_of
from threepigs.coach.parts import Line
from threepigs.engine import Json, Move
from threepigs.games.chase import ChaseState, houses, wolf
from threepigs.games.chase.moves import Build, End


def before_the_end(state: ChaseState, line: Line) -> ChaseState:
    for move in line[:-1]:
        state = state.play(move)
    return state


def odds_of_line(state: ChaseState, line: Line, reason: Json) -> list[Json]:
    """For where the turn ends, and not for a space that it passes through."""
    return odds(before_the_end(state, line), line[-1])


def odds(state: ChaseState, move: Move) -> list[Json]:
    if state.phase != "act":
        return []
    pig = state.pig if isinstance(move, End) else state.play(move).pig
    lines = []
    if pig.space != state.home:
        lines.append(odds_of("caught", wolf.danger(state.wolf, pig.space), space=pig.space))
    if isinstance(move, Build | End) and len(pig.walls) == state.game.walls:
        strength = houses.strength(pig.walls)
        lines.append(odds_of("stands", state.game.chance_of_standing(strength), strength=strength))
    return lines
