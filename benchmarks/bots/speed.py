"""How fast games are played, and how long an expert thinks."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from time import perf_counter, process_time

import numpy as np

import threepigs
from benchmarks.bots import python_speed
from benchmarks.bots.figures import Figure
from threepigs import lab
from threepigs.engine.options import Whole
from threepigs.games import GAMES

_DICE = threepigs.load("dice")
_GAMES_IN_SECONDS = {"random": 3_000_000, "normal": 250_000, "expert": 2000}
"""About five seconds' worth."""
_ROUNDS = 5


def _python_api(seconds: float) -> Iterator[Figure]:
    speeds = python_speed.measure(seconds)
    rival = speeds.pop(python_speed.RIVAL)
    yield Figure(f"OpenSpiel's `{python_speed.RIVAL}`", f"{round(rival, -2):,.0f} moves a second")
    for name, speed in speeds.items():
        measured = f"{round(speed, -2):,.0f} moves a second, {speed / rival:.1f} times dominoes"
        yield Figure(f"the Python API, {name}", measured, "3 times", speed >= 3 * rival)


def _games_a_second(level: str, games: int, jobs: int) -> float:
    started = perf_counter()
    lab.tally_of(lab.KernelMatch(_DICE, (level, level), 1), games, jobs)
    return games / (perf_counter() - started)


def _games_a_second_apart(level: str, games: int, pool: ProcessPoolExecutor) -> float:
    """Two programs that share nothing show the most that this machine's second core can add."""
    programs = [pool.submit(_games_a_second, level, games // 2, jobs=1) for _ in range(2)]
    return sum(it.result() for it in programs)


def _scaling(scale: float) -> Iterator[Figure]:
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        for level, most in _GAMES_IN_SECONDS.items():
            games = max(2, round(most * scale))
            # Not counted: the pool's processes have the kernel to load.
            _games_a_second_apart(level, games, pool)
            rounds = [
                (
                    _games_a_second(level, games, jobs=1),
                    _games_a_second(level, games, jobs=2),
                    _games_a_second_apart(level, games, pool),
                )
                for _ in range(_ROUNDS)
            ]
            one, two, unshared = np.median(rounds, axis=0)
            measured = (
                f"{one:,.0f} games a second on one core, {two / one:.2f} times that on two"
                f" (two programs: {unshared / one:.2f})"
            )
            yield Figure(f"`simulate dice`, `{level}`", measured, "1.8 times", two >= 1.8 * one)


def _thinking(game: threepigs.Game, choices: int) -> Figure:
    rng, expert, times = Random(1), threepigs.bot("expert", seed=1), list[float]()
    while len(times) < choices:
        state = game.start()
        while not state.is_over:
            started = process_time()
            move = state.draw(rng) if state.to_move == threepigs.CHANCE else expert.choose(state)
            if len(state.actions()) > 1:
                times.append(1000 * (process_time() - started))
            state = state.play(move)
    median, slowest = np.percentile(times, [50, 99])
    return Figure(
        f"an `expert` move, {game.name}, {game.players} players",
        f"{median:.1f} ms at the median, {slowest:.1f} ms at the 99th percentile",
        "50 and 300 ms",
        median < 50 and slowest < 300,
    )


def measure(scale: float) -> Iterator[Figure]:
    yield from _python_api(40 * scale)
    yield from _scaling(scale)
    for name, rules in GAMES.items():
        players = rules.option("players")
        assert isinstance(players, Whole)
        game = threepigs.load(name, players=players.high)
        yield _thinking(game, max(1, round(2000 * scale)))
