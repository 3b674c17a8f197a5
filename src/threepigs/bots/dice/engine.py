"""Whole games between built-in bots, played in the kernel."""

from array import array
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from random import Random
from statistics import fmean

from threepigs.bots.compiled import Played
from threepigs.bots.dice import ladder, runtimes
from threepigs.bots.dice.layout import field, pack
from threepigs.bots.dice.pool import SHIPPED, Pool
from threepigs.engine import State
from threepigs.games.dice import DiceState

_SECONDS_A_GAME = {"random": 2e-6, "easy": 3e-6, "normal": 2e-5, "expert": 3e-3}
"""Roughly, as WebAssembly on one core."""
_WORTH_COMPILING = 60
"""The seconds of such play for which native code is worth the wait."""


class Kernel:
    def __init__(self, pool: Pool = SHIPPED) -> None:
        self.pool = pool

    def is_available(self) -> bool:
        return runtimes.why_unavailable() is None

    def load(self) -> None:
        with self.pool.borrow():
            pass

    def speed_up(self, levels: Sequence[str], games: int, tell: Callable[[str], object]) -> None:
        seconds = games * fmean(_SECONDS_A_GAME[ladder.rung_of(level).skill] for level in levels)
        if seconds >= _WORTH_COMPILING and self.pool is SHIPPED and find_spec("numba"):
            tell("Loading a faster kernel. The first time, it takes a minute or so to compile.")
            from threepigs.bots.dice import native

            self.pool = Pool(native.Native)

    def can_play_from(self, state: State) -> bool:
        return isinstance(state, DiceState) and state.phase in {"top", "roll"}

    def play(
        self, start: State, seatings: Sequence[Sequence[str]], seed: int, numbers: range
    ) -> Played:
        assert isinstance(start, DiceState)
        game = start.game
        if {len(seating) for seating in seatings} != {game.players}:
            raise ValueError(f"Every seating needs {game.players} levels.")
        levels, scores = field("batch.levels"), field("batch.scores")
        if len(seatings) > levels.shape[0]:
            raise ValueError(f"There is room for only {levels.shape[0]} seatings.")
        sources = [field(f"batch.{name}") for name in ("winners", "moves", "turns")]
        sources += map(scores.row, range(game.players))
        columns, room = [array("q") for _ in sources], scores.shape[1]
        with self.pool.borrow() as kernel:

            def put(name: str, value: int) -> None:
                kernel.write(field(f"batch.{name}"), field(f"batch.{name}").pack([value]))

            kernel.write(field("batch.start"), pack(start))
            for row, seating in enumerate(seatings):
                kernel.write(levels.row(row), bytes(map(ladder.packed, seating)))
            put("seatings", len(seatings))
            put("seed", Random(str(seed)).getrandbits(63))
            put("step", numbers.step)
            for done in range(0, len(numbers), room):
                games = min(room, len(numbers) - done)
                put("first", numbers[done])
                put("games", games)
                kernel.call("play")
                for column, source in zip(columns, sources, strict=True):
                    column.frombytes(kernel.read(source._replace(shape=[games])))
        return Played(columns[3:], *columns[:3])
