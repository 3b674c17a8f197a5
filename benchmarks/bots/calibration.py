"""Whether the coach's chances come true, in fresh games between experts."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import threepigs
from benchmarks.bots.figures import Figure
from threepigs import bots, lab
from threepigs.games.dice import DiceState

Floats = NDArray[np.float64]


def _tiles_left(state: DiceState) -> list[float]:
    """In all, and the fewest that could end the game."""
    left = sorted(stack.left for stack in state.stacks)
    return [sum(left) / 36, 1 / (1 + sum(left[: state.game.empty_stacks]))]


def _best_score(state: threepigs.State) -> list[float]:
    return [max(state.scores()) / 10]


class Trial(NamedTuple):
    games: int
    every: int
    """One position in so many is looked at."""
    stage: Callable[[Any], list[float]]
    """What the simple model knows of how far the game has gone."""


TRIALS = {
    "dice": Trial(10_000, 1, _tiles_left),
    "race": Trial(10_000, 4, _best_score),
    "chase": Trial(2000, 10, _best_score),
}


def _play(name: str, number: int) -> Floats:
    """A row for each position where a player is to move: how it ended, its chance, and facts."""
    rng, trial = Random(f"calibration {number}"), TRIALS[name]
    state, expert, rows = (
        threepigs.load(name, players=2).start(),
        threepigs.bot("expert", number),
        [],
    )
    while not state.is_over:
        if state.to_move == threepigs.CHANCE:
            state = state.play(state.draw(rng))
            continue
        if rng.randrange(trial.every) == 0:
            first, second = state.scores()
            edges = (first - second, np.tanh((first - second) / 3), 1 if state.to_move == 0 else -1)
            facts = [edge * it for edge in edges for it in (1, *trial.stage(state))]
            rows.append([0, bots.chances(state)[0], 1, *facts])
        state = state.play(expert.choose(state))
    return np.array([[bots.chances(state)[0], *row[1:]] for row in rows], float)


def simple_model(facts: Floats, won: Floats) -> Floats:
    """Logistic regression by Newton's method, on the very games that it is then scored on."""
    weights = np.zeros(facts.shape[1])
    for _ in range(25):
        chances: Floats = 1 / (1 + np.exp(-facts @ weights))
        curvature = facts.T * (chances * (1 - chances)) @ facts + np.eye(len(weights))
        weights += np.linalg.solve(curvature, facts.T @ (won - chances) - weights)
    return chances


def worst_tenth(chances: Floats, won: Floats) -> float:
    """The widest gap between the mean chance in a tenth of the range and what happened there."""
    tenths = np.minimum(chances * 10, 9).astype(int)
    return max(float(abs((won - chances)[tenths == it].mean())) for it in np.unique(tenths))


def measure(scale: float) -> Iterator[Figure]:
    for name, trial in TRIALS.items():
        games = max(10, round(trial.games * scale))
        with ProcessPoolExecutor(lab.cores(), get_context("spawn")) as pool:
            played = pool.map(partial(_play, name), range(games), chunksize=20)
            rows = np.concatenate([it for it in played if len(it)])
        won, chances = rows[:, 0], rows[:, 1]
        gap = worst_tenth(np.r_[chances, 1 - chances], np.r_[won, 1 - won])
        what = f"{name}, {len(rows):,} positions of {games:,} games: the worst tenth"
        yield Figure(what, f"{100 * gap:.1f} points out", "3 points", gap <= 0.03)
        ours, simple = (
            np.mean((it - won) ** 2) for it in (chances, simple_model(rows[:, 2:], won))
        )
        measured = f"{ours:.4f}, against {simple:.4f} for the simple model"
        yield Figure(f"{name}: Brier score", measured, "lower", bool(ours < simple))
