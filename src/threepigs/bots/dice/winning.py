"""The `expert` bot, and the chances of winning by which it and the coach judge a position."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import add
from random import Random
from typing import Any

from threepigs.bots.dice.layout import Field, field, pack
from threepigs.bots.dice.pool import SHIPPED
from threepigs.engine import Move, changed
from threepigs.games.dice import DiceState
from threepigs.games.dice.moves import FACES, STOP, Reroll
from threepigs.games.dice.rolling import IN_HAND, Faces


def expert(state: DiceState, _: Random | None = None) -> Move:
    """Works out its turn exactly, for the best chance of winning. It leaves nothing to luck."""
    if state.phase != "keep":
        return max(state.actions(), key=lambda move: _outlook(state.play(move))[state.turn])
    thrown = planned_reroll(plan_of(state), state.faces, state.rolls)
    return Reroll(thrown) if thrown else STOP


def planned_reroll(plan: bytes, faces: Faces, rolls: int) -> tuple[int, ...]:
    with SHIPPED.borrow() as kernel:
        kernel.write(field("table"), plan)
        dice = kernel.call("planned_reroll", _packed(faces), rolls)
    return tuple(die for die in range(len(faces)) if dice >> 2 * die & 1)


def chances(state: DiceState) -> tuple[float, ...]:
    """The network's estimate between turns, and within a turn exactly what follows from that."""
    return tuple(_outlook(state)[: state.game.players])


def _outlook(state: DiceState) -> Sequence[float]:
    if state.phase in {"throw", "keep"}:
        rolls = state.rolls - (state.phase == "keep")
        return in_plan(plan_of(state), field("table.throwing").row(rolls).row(hand_of(state.faces)))
    if state.phase == "spin":
        return _mean((_outlook(state.play(move)), odds) for move, odds in state.chances())
    if state.phase in {"buy", "blow"}:
        return _outlook(state.play(expert(state)))
    with SHIPPED.borrow() as kernel:
        kernel.write(field("table.now"), pack(state))
        kernel.call("judge")
        return field("table.seen").unpack(kernel.read(field("table.seen")))


def _mean(outcomes: Iterable[tuple[Sequence[float], float]]) -> Sequence[float]:
    """Rounded at each step to the kernel's 32 bits, so that no finer difference breaks a tie."""
    total = array("f", [0] * field("table.seen").shape[0])
    for outlook, odds in outcomes:
        (weight,) = array("f", [odds])
        total = array("f", map(add, total, array("f", [weight * it for it in outlook])))
    return total


def plan_of(state: DiceState) -> bytes:
    return _planned(changed(state, phase="roll", faces=IN_HAND, rolls=0))


@lru_cache(maxsize=64)
def _planned(opening: DiceState) -> bytes:
    with SHIPPED.borrow() as kernel:
        kernel.write(field("table.now"), pack(opening))
        kernel.call("think")
        return kernel.read(field("table"))


def in_plan(plan: bytes, part: Field) -> Sequence[Any]:
    return part.unpack(plan, part.address - field("table").address)


def _packed(faces: Faces) -> int:
    return sum(FACES.index(face) << 2 * die for die, face in enumerate(faces) if face)


@cache
def hand_of(faces: Faces) -> int:
    in_the_air = sum(1 << 2 * die for die, face in enumerate(faces) if not face)
    with SHIPPED.borrow() as kernel:
        return kernel.call("hand_of", _packed(faces), in_the_air)


def is_late(state: DiceState) -> bool:
    """Whether two more tiles could end the game."""
    return sum(sorted(stack.left for stack in state.stacks)[: state.game.empty_stacks]) <= 2


def error(state: DiceState) -> float:
    """Awards make late positions hard to judge: one in twenty is further out than this."""
    return 0.14 if state.game.awards and is_late(state) else 0.03
