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
    game: threepigs.Game
    games: int
    every: int
    """One position in so many is looked at."""
    stage: Callable[[Any], list[float]] | None = None
    """What the simple model, which is for two players, knows of how far the game has gone."""


class Seen(NamedTuple):
    """Each has a row for every position looked at; the first two, a column for every seat."""

    chances: Floats
    won: Floats
    facts: Floats


TRIALS = {
    "dice, 2 players": Trial(threepigs.load("dice"), 10_000, 1, _tiles_left),
    "race, 2 players": Trial(threepigs.load("race"), 10_000, 4, _best_score),
    "chase, 2 players": Trial(threepigs.load("chase"), 2000, 2, _best_score),
    "dice, 4 players with awards": Trial(threepigs.load("dice", players=4, awards=True), 10_000, 4),
    "race, 4 players": Trial(threepigs.load("race", players=4), 10_000, 8),
    "chase, 3 players": Trial(threepigs.load("chase", players=3), 1000, 2),
    "dice, a head start of 3": Trial(threepigs.load("dice", head_start={2: 3}), 10_000, 1),
    "race, a head start of 4": Trial(threepigs.load("race", head_start={2: 4}), 10_000, 4),
    "chase, a head start of 2": Trial(threepigs.load("chase", head_start={2: 2}), 2000, 2),
}


def _facts(state: threepigs.State, stage: list[float]) -> list[float]:
    first, second = state.scores()
    edges = (first - second, np.tanh((first - second) / 3), 1 if state.to_move == 0 else -1)
    return [1, *(edge * it for edge in edges for it in (1, *stage))]


def _play(name: str, number: int) -> Seen:
    rng, trial = Random(f"calibration {number}"), TRIALS[name]
    state, expert = trial.game.start(), threepigs.bot("expert", number)
    chances, facts = [], []
    while not state.is_over:
        if state.to_move == threepigs.CHANCE:
            state = state.play(state.draw(rng))
            continue
        if rng.randrange(trial.every) == 0:
            chances.append(bots.chances(state))
            facts.append(_facts(state, trial.stage(state)) if trial.stage else [])
        state = state.play(expert.choose(state))
    return Seen(np.array(chances), np.array([bots.chances(state)] * len(chances)), np.array(facts))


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
            seen = [it for it in played if len(it.chances)]
        chances, won, facts = map(np.concatenate, zip(*seen, strict=True))
        gap = worst_tenth(chances.ravel(), won.ravel())
        what = f"{name}, {len(won):,} positions of {games:,} games: the worst tenth"
        yield Figure(what, f"{100 * gap:.1f} points out", "3 points", gap <= 0.03)
        if trial.stage:
            first = won[:, 0]
            ours, simple = (
                np.mean((it - first) ** 2) for it in (chances[:, 0], simple_model(facts, first))
            )
            measured = f"{ours:.4f}, against {simple:.4f} for the simple model"
            yield Figure(f"{name}: Brier score", measured, "lower", bool(ours < simple))
