"""How often a player of a fixed level wins, against the robots that their own pig suggests."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import threepigs
from benchmarks.bots.figures import Figure
from benchmarks.bots.strength import SEED
from threepigs import lab
from threepigs.bots.ladder import LADDER
from threepigs.lab.summary import interval
from threepigs.tables.pigs.matching import next_robot

_GAMES = {"dice": 1500, "chase": 300}
_SETTLING = 20


def settled_share(name: str, level: str, games: int) -> float:
    """From the gentlest robot on, and leaving out the first few games."""
    game, robot, beyond, won = threepigs.load(name), LADDER[0], 0, 0.0
    for number in range(_SETTLING + games):
        makers = tuple(partial(threepigs.bot, it) for it in (level, robot))
        winners = lab.Match(game, makers, SEED, fixed_seats=True).play(number).winners
        robot, beyond = next_robot(robot, beyond, [None, robot], winners, 0)
        won += (number >= _SETTLING and 0 in winners) / len(winners)
    return won / games


def measure(scale: float) -> Iterator[Figure]:
    for name, count in _GAMES.items():
        games = max(1, round(count * scale))
        with ProcessPoolExecutor(lab.cores(), get_context("spawn")) as pool:
            shares = list(pool.map(partial(settled_share, name, games=games), LADDER))
        reach = 100 * (interval(0.5, games)[1] - 0.5)
        measured = f"{', '.join(f'{it:.0%}' for it in shares)} (±{reach:.1f}) of {games:,} each"
        is_met = all(0.4 <= it <= 0.6 for it in shares)
        yield Figure(f"{name}: `level1` to `level8`", measured, "40% to 60%", is_met)
