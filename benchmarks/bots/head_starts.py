"""How often the weaker of two bots wins, with each head start."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import threepigs
from benchmarks.bots.figures import Figure
from benchmarks.bots.strength import SEED
from threepigs import bots, lab
from threepigs.lab.summary import interval

_PAIRS = {
    ("dice", "level1", "level1"): 20_000,
    ("dice", "level1", "level3"): 20_000,
    ("dice", "easy", "normal"): 20_000,
    ("dice", "level3", "level8"): 2000,
    ("dice", "level6", "level8"): 2000,
    ("race", "level1", "level1"): 6000,
    ("chase", "level1", "level3"): 1200,
    ("chase", "level1", "level6"): 1200,
}
_LEAST = {("dice", "easy", "normal"): 0.45}
_STEPS = range(5)


def _share(name: str, weaker: str, rival: str, steps: int, games: int) -> float:
    """Half of the games are played from each seat."""
    won = 0.0
    for seat, levels in enumerate([(weaker, rival), (rival, weaker)]):
        game, seed = threepigs.load(name, head_start={seat + 1: steps}), SEED + seat
        match = (
            lab.KernelMatch(game, levels, seed, fixed_seats=True)
            if bots.engine(name)
            else lab.Match(
                game, tuple(partial(threepigs.bot, it) for it in levels), seed, fixed_seats=True
            )
        )
        tally = lab.tally_of(match, games // 2, lab.cores())
        won += tally.wins["seat", seat]
    return won / games


def measure(scale: float) -> Iterator[Figure]:
    for pair, count in _PAIRS.items():
        games, least = max(1, round(count * scale / 2)) * 2, _LEAST.get(pair)
        shares = [_share(*pair, steps, games) for steps in _STEPS]
        bounds = [interval(it, games) for it in shares]
        reach = max(high - low for low, high in bounds) / 2
        each_helps = all(less[1] < more[0] for less, more in pairwise(bounds))
        yield Figure(
            "{}: `{}` against `{}`".format(*pair),
            f"{', '.join(f'{it:.0%}' for it in shares)} (±{100 * reach:.1f}) of {games:,} each",
            "each step helps" + (f", and the last gives {least:.0%}" if least else ""),
            each_helps and bounds[-1][0] >= (least or 0),
        )
