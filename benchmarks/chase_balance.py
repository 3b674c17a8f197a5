"""Measures the chase game against its three balance targets, and exits 1 if any is missed.

Run it from a checkout: `python benchmarks/chase_balance.py --help`.
"""

import argparse
import sys
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from math import ceil
from random import Random

import threepigs
from threepigs import lab
from threepigs.bots import Strategy
from threepigs.bots.chase.errands import Habits
from threepigs.bots.chase.planning import expert
from threepigs.cli.errors import MISTAKES
from threepigs.cli.options import load_game
from threepigs.engine import Json
from threepigs.games.chase.tuning import GIFTS

FURTHEST_FROM_FAIR = 0.05
MOST_TURNS_EACH = {"median": 8, "p95": 20}


class OneIdea:
    """A bot that sticks to one way of choosing pieces, and still minds the wolf."""

    def __init__(self, strategy: Strategy, seed: int) -> None:
        self._strategy, self._rng = strategy, Random(seed)

    def choose(self, state: threepigs.State) -> threepigs.Move:
        return self._strategy(state, self._rng)


EXPERT = partial(threepigs.bot, "expert")
ONE_IDEA = {
    "always the nearest piece": partial(OneIdea, Habits(taste=0, wary=True).choose),
    "bricks only": partial(OneIdea, partial(expert, wanted=("bricks",))),
}


def measure(
    bots: list[Callable[[int], threepigs.Bot]], games: int, asked: argparse.Namespace
) -> Json:
    """Every deal of pigs to seats, with the bots in every order."""
    deals = permutations(GIFTS, len(bots))
    picks = tuple(tuple(f"pick {pig}" for pig in deal) for deal in deals)
    game = load_game("chase", asked.option, seats=len(bots))
    match = lab.Match(game, tuple(bots), asked.seed, picks)
    (tally,) = deque(lab.run(match, games, asked.jobs), maxlen=1)
    return lab.summary(tally, [str(number) for number in range(len(bots))])


def share(row: Json) -> str:
    low, high = row["interval"]
    return f"{row['share']:.1%} ({low:.1%} to {high:.1%})"


def targets(players: int, asked: argparse.Namespace) -> Iterator[tuple[bool, str]]:
    """Whether each target is met, and the figure that says so."""
    fair = 1 / players
    equals = measure([EXPERT] * players, asked.games, asked)
    for row in (*equals["by_pig"], *equals["by_seat"]):
        name = f"the {row['pig']} pig" if "pig" in row else f"seat {row['seat'] + 1}"
        yield abs(row["share"] - fair) <= FURTHEST_FROM_FAIR, f"{name} wins {share(row)}"
    for which, most in MOST_TURNS_EACH.items():
        each = ceil(equals["lengths"]["turns"][which] / players)
        yield each <= most, f"the {which} game takes {each} turns each"
    for name, bot in ONE_IDEA.items():
        bots: list[Callable[[int], threepigs.Bot]] = [bot, *[EXPERT] * (players - 1)]
        row = measure(bots, asked.challenges, asked)["by_bot"][0]
        yield row["interval"][1] < fair, f'"{name}" wins {share(row)} against experts'


def main() -> int:
    flags = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    flags.add_argument("--games", type=int, default=2400, help="games between experts")
    flags.add_argument("--challenges", type=int, default=180, help="games for each one-idea bot")
    flags.add_argument("--players", type=int, nargs="+", default=[2, 3], choices=[2, 3])
    flags.add_argument("--seed", type=int, default=1, help="decides every game")
    flags.add_argument("--jobs", type=int, default=lab.cores(), help="processes")
    flags.add_argument("--option", action="append", metavar="NAME=VALUE", help="try another number")
    asked = flags.parse_args()
    if min(asked.games, asked.challenges, asked.jobs) < 1:
        flags.error("--games, --challenges and --jobs must be at least 1")
    try:
        for players in asked.players:
            load_game("chase", asked.option, seats=players)
    except MISTAKES as mistake:
        flags.error(str(mistake))
    missed = 0
    for players in asked.players:
        print(f"{players} players, where a fair share is {1 / players:.1%}", flush=True)
        for met, figure in targets(players, asked):
            print(f"  {'met   ' if met else 'MISSED'}  {figure}", flush=True)
            missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
