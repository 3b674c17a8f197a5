"""The kernel as the rest of the program sees it. Nothing heavy is imported until it plays."""

from collections.abc import Sequence
from random import Random

from threepigs.bots import LEVELS
from threepigs.bots.compiled import Played
from threepigs.bots.dice import building
from threepigs.engine import Game
from threepigs.games.dice import DiceGame


class Kernel:
    is_available = staticmethod(building.is_available)
    is_compiled = staticmethod(building.is_compiled)
    compile_in_background = staticmethod(building.compile_in_background)
    load = staticmethod(building.load)

    def play(
        self, game: Game, seatings: Sequence[Sequence[str]], seed: int, numbers: range
    ) -> Played:
        self.load()
        import numpy as np

        from threepigs.bots.dice import judging
        from threepigs.bots.dice.kernel import entries, position

        assert isinstance(game, DiceGame)
        levels = np.array([list(map(LEVELS.index, seating)) for seating in seatings], np.int64)
        if levels.shape[1:] != (game.players,):
            raise ValueError(f"Every seating needs {game.players} levels.")
        start, luck = game.start(), Random(str(seed)).getrandbits(63)
        table, packed = judging.table_for(start), position.pack(start)[0]
        rows = np.empty((len(numbers), 3 + game.players), np.int64)
        entries.play(
            table, judging.brain(), packed, levels, luck, numbers.start, numbers.step, rows
        )
        return Played(scores=rows[:, 3:], winners=rows[:, 0], moves=rows[:, 1], turns=rows[:, 2])
