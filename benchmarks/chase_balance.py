"""Measures the chase's balance, its coach and its expert, and exits 1 if a target is missed."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial, reduce
from itertools import chain, permutations, product
from math import ceil, sqrt
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

import numpy as np

import threepigs
from benchmarks.bots import luck
from benchmarks.bots.calibration import worst_tenth
from benchmarks.bots.figures import Figure
from benchmarks.bots.luck import Floats
from benchmarks.bots.strength import with_interval
from threepigs import lab
from threepigs.bots import Strategy
from threepigs.bots.chase import winning
from threepigs.bots.chase.errands import Habits
from threepigs.bots.chase.expert import expert
from threepigs.bots.chase.planning import planner
from threepigs.cli.errors import MISTAKES
from threepigs.cli.options import load_game
from threepigs.engine import Game, Json, Move, State
from threepigs.engine.options import HEAD_START
from threepigs.games.chase import ChaseState
from threepigs.games.chase.tuning import FIRST_TO_PLAY, GIFTS
from threepigs.lab.match import opening_for
from threepigs.lab.summary import interval

FURTHEST_WHEN_DEALT, FURTHEST_WHEN_PICKED = 0.08, 0.04
MOST_TURNS_EACH = {50: 8, 95: 20}
OFFERED = [
    ["fitted=true", f"walls={walls}", f"gentle={gentle}"]
    for walls, gentle in product((4, 3, 5), (False, True))
]
"""The pages' usual, short and long games."""
Maker = Callable[[int], threepigs.Bot]


class Rival:
    def __init__(self, strategy: Strategy, seed: int) -> None:
        self._strategy, self._rng = strategy, Random(seed)

    def choose(self, state: State) -> Move:
        return self._strategy(state, self._rng)


def thorough(state: ChaseState, rng: Random) -> Move:
    """Greedy on the same estimate as the expert, but looks into every way to end the turn."""
    usual, winning.SHORTLIST = winning.SHORTLIST, 250
    winning.chances.cache_clear()
    try:
        return expert(state, rng)
    finally:
        winning.SHORTLIST = usual
        winning.chances.cache_clear()


EXPERT = partial(threepigs.bot, "expert")
ONE_IDEA: dict[str, Strategy] = {
    "always the nearest piece": Habits(taste=0, wary=True).choose,
    "bricks only": partial(planner, wanted=("bricks",)),
}


def deals(players: int) -> Iterator[tuple[str, ...]]:
    """Each order of play, once: the homes are alike, so it does not matter which seat begins."""
    for deal in permutations(GIFTS, players):
        if FIRST_TO_PLAY not in deal[1:]:
            yield deal


def own_picks(game: Game) -> list[str]:
    """The deal that experts always come to, in order of play."""
    state = game.start()
    assert isinstance(state, ChaseState)
    while state.phase == "pick":
        state = state.play(expert(state, Random(0)))
    kinds = [str(it) for it in state.roles()]
    return kinds[state.turn :] + kinds[: state.turn]


def played(match: lab.Match, games: int, asked: argparse.Namespace) -> Json:
    tally = lab.tally_of(match, games, asked.jobs)
    return lab.summary(tally, [str(number) for number in range(len(match.bots))])


def fairness(what: str, shares: Floats, errors: Floats, furthest: float) -> Figure:
    measured = f"{', '.join(f'{it:.1%}' for it in shares)} (±{196 * errors.max():.1f})"
    is_met = bool(abs(shares - 1 / len(shares)).max() <= furthest)
    return Figure(what, measured, f"within {100 * furthest:.0f} points", is_met)


def _play(start: ChaseState, seed: str) -> tuple[Floats, Floats, int]:
    chances, fair, _, end = luck.play(start, Random(seed))
    return chances, fair, end.turns_played + 1


class Experts(NamedTuple):
    """What `luck.play` found in each of some games."""

    chances: tuple[Floats, ...]
    fair: tuple[Floats, ...]
    turns: tuple[int, ...]


def between_experts(game: Game, deal: tuple[str, ...], games: int, pool: Executor) -> Experts:
    start = reduce(State.play, opening_for(game, deal), game.start())
    assert isinstance(start, ChaseState)
    seeds = [f"{game.options} {deal} {number}" for number in range(games)]
    return Experts(*zip(*pool.map(partial(_play, start), seeds, chunksize=5), strict=True))


def calibration(what: str, found: list[Experts]) -> Figure:
    chances = np.concatenate([game for it in found for game in it.chances])
    fair = np.concatenate([game for it in found for game in it.fair])
    gap = worst_tenth(chances.ravel(), fair.ravel())
    return Figure(f"{what}: the coach's worst tenth", f"{100 * gap:.1f} out", "3", gap <= 0.03)


def balance(game: Game, asked: argparse.Namespace, pool: Executor) -> Iterator[Figure]:
    what, found = f"{game.options['walls']} walls{', gentle' * game.options['gentle']}", []
    for deal in deals(game.players):
        name, games = f"{what}: {', '.join(deal)}", asked.beginners
        beginners = (partial(threepigs.bot, "level3"),) * game.players
        match = lab.Match(game, beginners, 1, (opening_for(game, deal),), fixed_seats=True)
        shares = np.array([it["share"] for it in played(match, games, asked)["by_seat"]])
        errors = np.sqrt(shares * (1 - shares) / games)
        yield fairness(f"{name}, `level3`", shares, errors, FURTHEST_WHEN_DEALT)
        found.append(between_experts(game, deal, asked.games, pool))
        won, is_picked = np.array([it[0] for it in found[-1].fair]), list(deal) == own_picks(game)
        yield fairness(
            f"{name}, experts{' by their own picks' * is_picked}",
            won.mean(0),
            won.std(0) / sqrt(len(won)),
            FURTHEST_WHEN_PICKED if is_picked else FURTHEST_WHEN_DEALT,
        )
    what += f", {game.players} players"
    for percent, most in MOST_TURNS_EACH.items():
        turns = ceil(max(np.percentile(it.turns, percent) for it in found) / game.players)
        name = f"{what}: turns each in {percent}% of the longest deal"
        yield Figure(name, str(turns), f"at most {most}", turns <= most)
    yield calibration(what, found)


def head_starts(ways: list[Game], asked: argparse.Namespace, pool: Executor) -> Iterator[Figure]:
    """Each way to play with each size of head start, in a seat and a deal drawn by lot."""
    rng, found = Random(0), []
    for way, steps in product(ways, range(1, HEAD_START.high + 1)):
        options = {**way.options, "head_start": {rng.randint(1, way.players): steps}}
        deal = rng.choice(list(deals(way.players)))
        found.append(
            between_experts(threepigs.load("chase", **options), deal, asked.games // 5, pool)
        )
    yield calibration(f"head starts, {ways[0].players} players", found)


def challenges(game: Game, asked: argparse.Namespace) -> Iterator[Figure]:
    def share(one: Maker, others: Maker, games: int) -> float:
        match = lab.Match(game, (one, *[others] * (game.players - 1)), seed=1)
        return float(played(match, games, asked)["by_bot"][0]["share"])

    fair, games = 1 / game.players, asked.challenges
    for name, strategy in ONE_IDEA.items():
        won = share(partial(Rival, strategy), EXPERT, games)
        what, is_met = f"{game.players} players: {name}", interval(won, games)[1] < fair
        yield Figure(what, with_interval(won, games), "under a fair share", is_met)
    if game.players == 2:
        won = share(EXPERT, partial(Rival, planner), games := 5 * asked.challenges)
        yield Figure("`expert` against the planner", with_interval(won, games), "60%", won >= 0.6)
        won = share(EXPERT, partial(Rival, thorough), games := asked.challenges)
        what, is_met = "`expert` against trying every ending", interval(won, games)[1] >= fair
        yield Figure(what, with_interval(won, games), "not shown to be worse", is_met)


def main() -> int:
    flags = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    flags.add_argument("--games", type=int, default=100, help="experts' games for each deal")
    flags.add_argument("--beginners", type=int, default=2000, help="level3's games for each deal")
    flags.add_argument("--challenges", type=int, default=120, help="games for each other rival")
    flags.add_argument("--players", type=int, nargs="+", default=[2, 3], choices=[2, 3])
    flags.add_argument("--jobs", type=int, default=lab.cores(), help="processes")
    flags.add_argument("--option", action="append", metavar="NAME=VALUE", help="only these rules")
    asked = flags.parse_args()
    if min(asked.games // 5, asked.beginners, asked.challenges + 1, asked.jobs) < 1:
        flags.error("--games must be at least 5, --beginners and --jobs 1, and --challenges 0")
    try:
        wanted = [asked.option] if asked.option else OFFERED
        tables = [[load_game("chase", it, seats=n) for it in wanted] for n in asked.players]
    except MISTAKES as mistake:
        flags.error(str(mistake))
    missed = False
    print("| The chase | Measured | Target |\n|---|---|---|")
    with ProcessPoolExecutor(asked.jobs, get_context("spawn")) as pool:
        for ways in tables:
            for figure in chain(
                *(balance(it, asked, pool) for it in ways),
                head_starts(ways, asked, pool),
                challenges(ways[0], asked) if asked.challenges else (),
            ):
                print(figure, flush=True)
                missed |= not figure.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
