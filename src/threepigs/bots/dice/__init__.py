"""The dice game's bots. `expert` and `chances` need the compiled kernel, and wait for it."""

from collections.abc import Mapping
from random import Random

from threepigs.bots import Strategy
from threepigs.bots.compiled import Engine
from threepigs.bots.dice.engine import Kernel
from threepigs.bots.dice.simple import easy, normal
from threepigs.engine import Move
from threepigs.games.dice import DiceState

ENGINE: Engine = Kernel()


def expert(state: DiceState, _: Random) -> Move:
    """Works out its turn exactly, for the best chance of winning. It leaves nothing to luck."""
    ENGINE.load()
    from threepigs.bots.dice import judging

    return judging.expert(state)


def chances(state: DiceState) -> tuple[float, ...]:
    ENGINE.load()
    from threepigs.bots.dice import judging

    return judging.chances(state)


STRATEGIES: Mapping[str, Strategy] = {"easy": easy, "normal": normal, "expert": expert}
