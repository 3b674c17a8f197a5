"""A match between built-in bots that a game's compiled engine plays."""

from dataclasses import dataclass

import numpy as np

from threepigs import bots
from threepigs.bots.compiled import Engine, Unavailable
from threepigs.engine import Game
from threepigs.lab.match import seatings
from threepigs.lab.played import Games

NO_RUNTIME = "The kernel needs wasmtime, which is missing or cannot be loaded"


def kernel_of(game: str) -> Engine:
    if engine := bots.engine(game):
        return engine
    if bots.has_engine(game):
        raise Unavailable(f"{NO_RUNTIME}; use --engine python.")
    raise Unavailable(f"The {game} game has no kernel; use --engine python.")


@dataclass(frozen=True)
class KernelMatch:
    """The bots sit as in a `Match`, but the same seed gives other games."""

    game: Game
    levels: tuple[str, ...]
    seed: int
    fixed_seats: bool = False

    def games(self, numbers: range) -> Games:
        orders = seatings(self.game.players, self.fixed_seats)
        levels = [[self.levels[bot] for bot in order] for order in orders]
        played = kernel_of(self.game.name).play(self.game.start(), levels, self.seed, numbers)
        places = np.arange(numbers.start, numbers.stop, numbers.step) % len(orders)
        seated = np.array(orders).T.take(places, axis=1)
        scores, winners, moves, turns = map(np.asarray, played)
        won = winners >> np.arange(self.game.players)[:, None] & 1
        return Games(seated, np.zeros_like(seated), scores, won, moves, turns)
