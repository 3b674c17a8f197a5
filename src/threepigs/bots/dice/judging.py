"""The `expert` bot, and the chances of winning by which it and the coach judge a position.

Importing this needs the kernel: call `building.load` first.
"""

import threading
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from threepigs.bots.dice.kernel import entries
from threepigs.bots.dice.kernel.dice import DICE
from threepigs.bots.dice.kernel.hands import hand_of
from threepigs.bots.dice.kernel.jit import Array, Record
from threepigs.bots.dice.kernel.network import BRAIN, LAYERS
from threepigs.bots.dice.kernel.position import pack
from threepigs.bots.dice.kernel.table import TABLE
from threepigs.engine import Move, changed
from threepigs.games.dice import DiceState
from threepigs.games.dice.moves import FACES, STOP, Reroll
from threepigs.games.dice.rolling import IN_HAND, Faces

WEIGHTS = files(__package__) / "expert.npz"
Chances: TypeAlias = NDArray[np.float32]


class _Thread(threading.local):
    brain: Array = None


_thread = _Thread()


@cache
def _weights() -> dict[str, Array]:
    with WEIGHTS.open("rb") as file, np.load(file, allow_pickle=False) as layers:
        return {name: layers[name] for name in LAYERS}


def brain() -> Record:
    """This thread's own copy of the network, which is also its scratch paper."""
    if _thread.brain is None:
        _thread.brain = np.zeros(1, BRAIN)
        for name, layer in _weights().items():
            _thread.brain[name] = layer
    return _thread.brain[0]


def table_for(state: DiceState) -> Record:
    tables = np.zeros(1, TABLE)
    tables["now"] = pack(state)
    return tables[0]


class _Dice(NamedTuple):
    faces: int
    in_the_air: int


def _packed(faces: Faces) -> _Dice:
    return _Dice(
        sum(FACES.index(face) << 2 * die for die, face in enumerate(faces) if face),
        sum(1 << 2 * die for die, face in enumerate(faces) if not face),
    )


def _plan(state: DiceState) -> Record:
    return _planned(changed(state, phase="roll", faces=IN_HAND, rolls=0))


@lru_cache(maxsize=64)
def _planned(opening: DiceState) -> Record:
    table = table_for(opening)
    entries.think(table, brain())
    return table


def chances(state: DiceState) -> tuple[float, ...]:
    """The network's estimate between turns, and within a turn exactly what follows from that."""
    return tuple(_chances(state)[: state.game.players].tolist())


def _chances(state: DiceState) -> Chances:
    found: Chances
    if state.phase == "throw":
        found = _plan(state)["throwing"][state.rolls, hand_of(*_packed(state.faces))]
    elif state.phase == "keep":
        found = _plan(state)["throwing"][state.rolls - 1, hand_of(*_packed(state.faces))]
    elif state.phase == "spin":
        spins = [odds * _chances(state.play(move)) for move, odds in state.chances()]
        found = np.sum(spins, axis=0)
    elif state.phase in {"buy", "blow"}:
        found = _chances(state.play(expert(state)))
    else:
        table = table_for(state)
        entries.judge(table, brain())
        found = table["seen"].copy()
    return found


def expert(state: DiceState) -> Move:
    if state.phase != "keep":
        return max(state.actions(), key=lambda move: _chances(state.play(move))[state.turn])
    dice = entries.planned_reroll(_plan(state), _packed(state.faces).faces, state.rolls)
    return Reroll(tuple(die for die in range(DICE) if dice >> 2 * die & 1)) if dice else STOP
