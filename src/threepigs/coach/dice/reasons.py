"""Why a move of the dice game is best, and which of equal moves is the natural one."""

from collections.abc import Iterable

from threepigs.coach.dice import blowing, keeping, shopping
from threepigs.coach.parts import Line
from threepigs.engine import Json, Move
from threepigs.games.dice import DiceState
from threepigs.games.dice.moves import Blow, Buy, Done, Reroll, Stop
from threepigs.games.dice.tiles import PRICE


def awkwardness(state: DiceState, move: Move) -> tuple[float, ...]:
    match move:
        case Reroll(dice=dice):
            kept = {face for die, face in enumerate(state.faces) if die not in dice}
            return (1, len(kept), len(dice))
        case Buy(material=material):
            return (-1, -state.play(move).scores()[state.turn], -PRICE[material])
        case Blow():
            return (-blowing.points_lost(state, move), -blowing.tiles_lost(state, move))
    return (0,)


def reasons(state: DiceState, line: Line, obvious: Line) -> Iterable[Json]:
    match line[0]:
        case Reroll() as reroll:
            return keeping.reasons(state, reroll, obvious[0])
        case Stop():
            return filter(None, [shopping.for_stopping(state, line)])
        case Buy() as buy:
            return shopping.for_buying(state, buy, line)
        case Done():
            return filter(None, [shopping.for_declining(state)])
        case Blow() as blow:
            return blowing.reasons(state, blow)
    return ()
