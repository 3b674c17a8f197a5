"""Measures the chase's balance and its expert, and exits 1 if a target is missed."""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from math import ceil
from random import Random

import threepigs
from benchmarks.bots.figures import Figure
from benchmarks.bots.strength import with_interval
from threepigs import lab
from threepigs.bots import LEVELS, Strategy
from threepigs.bots.chase import winning
from threepigs.bots.chase.errands import Habits
from threepigs.bots.chase.expert import expert
from threepigs.bots.chase.planning import planner
from threepigs.cli.errors import MISTAKES
from threepigs.cli.options import load_game
from threepigs.engine import Game, Json, Move, State
from threepigs.games.chase import ChaseState
from threepigs.games.chase.tuning import FIRST_TO_PLAY, GIFTS
from threepigs.lab.match import opening_for
from threepigs.lab.summary import interval

FURTHEST_WHEN_DEALT, FURTHEST_WHEN_PICKED = 0.08, 0.04
MOST_TURNS_EACH = {"median": 8, "p95": 20}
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


def fairness(what: str, summary: Json, games: int, furthest: float) -> Figure:
    shares = [it["share"] for it in summary["by_seat"]]
    reach = max(high - low for low, high in (interval(it, games) for it in shares)) / 2
    measured = f"{', '.join(f'{it:.1%}' for it in shares)} (±{100 * reach:.1f}) of {games:,}"
    is_met = all(abs(it - 1 / len(shares)) <= furthest for it in shares)
    return Figure(what, measured, f"within {100 * furthest:.0f} points", is_met)


def balance(game: Game, asked: argparse.Namespace) -> Iterator[Figure]:
    experts = (partial(threepigs.bot, asked.bot),) * game.players
    games, longest = asked.games, {"median": 0, "p95": 0}
    openings = {", ".join(it): opening_for(game, it) for it in deals(game.players)}
    for name, opening in openings.items():
        match = lab.Match(game, experts, asked.seed, (opening,), fixed_seats=True)
        summary = played(match, games, asked)
        if asked.bot == "expert" and name == ", ".join(own_picks(game)):
            yield fairness(f"{name}: the experts' own picks", summary, games, FURTHEST_WHEN_PICKED)
        else:
            yield fairness(name, summary, games, FURTHEST_WHEN_DEALT)
        for which, turns in longest.items():
            longest[which] = max(turns, ceil(summary["lengths"]["turns"][which] / game.players))
    for which, most in MOST_TURNS_EACH.items():
        what = f"{game.players} players: turns each, {which} of the longest deal"
        yield Figure(what, str(longest[which]), f"at most {most}", longest[which] <= most)


def challenges(game: Game, asked: argparse.Namespace) -> Iterator[Figure]:
    def share(one: Maker, others: Maker, games: int) -> float:
        match = lab.Match(game, (one, *[others] * (game.players - 1)), asked.seed)
        return float(played(match, games, asked)["by_bot"][0]["share"])

    fair, games = 1 / game.players, asked.challenges
    for name, strategy in ONE_IDEA.items():
        won = share(partial(Rival, strategy), EXPERT, games)
        what, is_met = f"{game.players} players: {name}", interval(won, games)[1] < fair
        yield Figure(what, with_interval(won, games), "under a fair share", is_met)
    if game.players == 2:
        won = share(EXPERT, partial(Rival, planner), games := 4 * asked.games)
        yield Figure("`expert` against the planner", with_interval(won, games), "60%", won >= 0.6)
        won = share(EXPERT, partial(Rival, thorough), games := asked.challenges)
        what, is_met = "`expert` against trying every ending", interval(won, games)[1] >= fair
        yield Figure(what, with_interval(won, games), "not shown to be worse", is_met)


def main() -> int:
    flags = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    flags.add_argument("--games", type=int, default=500, help="games for each deal")
    flags.add_argument("--challenges", type=int, default=120, help="games for each other rival")
    flags.add_argument("--bot", default="expert", choices=LEVELS, help="who plays the deals")
    flags.add_argument("--players", type=int, nargs="+", default=[2, 3], choices=[2, 3])
    flags.add_argument("--seed", type=int, default=1, help="decides every game")
    flags.add_argument("--jobs", type=int, default=lab.cores(), help="processes")
    flags.add_argument("--option", action="append", metavar="NAME=VALUE", help="try another number")
    asked = flags.parse_args()
    if min(asked.games, asked.challenges + 1, asked.jobs) < 1:
        flags.error("--games and --jobs must be at least 1, and --challenges 0")
    try:
        games = [load_game("chase", asked.option, seats=players) for players in asked.players]
    except MISTAKES as mistake:
        flags.error(str(mistake))
    missed = False
    print("| The chase | Measured | Target |\n|---|---|---|")
    for part in (balance, challenges) if asked.challenges else (balance,):
        for game in games:
            for figure in part(game, asked):
                print(figure, flush=True)
                missed |= not figure.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
