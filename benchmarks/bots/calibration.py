"""Whether the coach's chances come true, in fresh games between experts."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple, cast

import numpy as np

import threepigs
from benchmarks.bots import luck
from benchmarks.bots.figures import Figure
from benchmarks.bots.luck import Floats
from threepigs import bots, lab
from threepigs.bots.dice.winning import is_late
from threepigs.games.chase import ChaseState
from threepigs.games.dice import DiceState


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
    when: Callable[[Any], bool] | None = None


class Seen(NamedTuple):
    """Each has a row for every position looked at; all but the last, a column for every seat."""

    chances: Floats
    won: Floats
    fair: Floats
    """As `won`, but in the chase without its luck."""
    facts: Floats


_AWARDS = threepigs.load("dice", awards=True)
TRIALS = {
    "dice, 2 players": Trial(threepigs.load("dice"), 10_000, 1, _tiles_left),
    "race, 2 players": Trial(threepigs.load("race"), 10_000, 4, _best_score),
    "chase, 2 players": Trial(threepigs.load("chase"), 300, 1, _best_score),
    "dice, 4 players with awards": Trial(threepigs.load("dice", players=4, awards=True), 10_000, 4),
    "race, 4 players": Trial(threepigs.load("race", players=4), 10_000, 8),
    "chase, 3 players": Trial(threepigs.load("chase", players=3), 200, 1),
    "dice, a head start of 3": Trial(threepigs.load("dice", head_start={2: 3}), 10_000, 1),
    "race, a head start of 4": Trial(threepigs.load("race", head_start={2: 4}), 10_000, 4),
    "chase, a head start of 2": Trial(threepigs.load("chase", head_start={2: 2}), 300, 1),
    "dice with awards, the last tiles": Trial(_AWARDS, 10_000, 1, when=is_late),
}


def _facts(state: threepigs.State, stage: list[float]) -> list[float]:
    first, second = state.scores()
    edges = (first - second, np.tanh((first - second) / 3), 1 if state.to_move == 0 else -1)
    return [1, *(edge * it for edge in edges for it in (1, *stage))]


def _choices(state: threepigs.State, rng: Random) -> tuple[list[threepigs.State], Floats]:
    """Where a game between experts had a move to make, and its result."""
    expert, states = threepigs.bot("expert", rng.getrandbits(32)), []
    while not state.is_over:
        if state.to_move == threepigs.CHANCE:
            state = state.play(state.draw(rng))
        else:
            states.append(state)
            state = state.play(expert.choose(state))
    return states, np.array(bots.chances(state))


def _play(name: str, number: int) -> Seen:
    rng, trial = Random(f"calibration {number}"), TRIALS[name]
    start, states = trial.game.start(), list[threepigs.State]()
    if isinstance(start, ChaseState):
        chances, fair, in_chase, end = luck.play(start, rng)
        states += in_chase
        won = np.array([bots.chances(end)] * len(states))
    else:
        every, result = _choices(start, rng)
        states += (it for it in filter(trial.when, every) if rng.randrange(trial.every) == 0)
        chances = np.array([bots.chances(it) for it in states])
        won = fair = np.array([result] * len(states))
    facts = [_facts(it, trial.stage(it)) if trial.stage else [] for it in states]
    return Seen(chances, won, fair, np.array(facts))


def _error_at_the_end(playouts: int, number: int) -> float:
    """How far out one late position of dice with awards is, against playing it out."""
    rng, late = Random(f"late {number}"), list[threepigs.State]()
    while not late:
        late += (it for it in _choices(_AWARDS.start(), rng)[0] if is_late(cast(DiceState, it)))
    state = rng.choice(late)
    won = np.mean([_choices(state, rng)[1][0] for _ in range(playouts)])
    return float(abs(won - bots.chances(state)[0]))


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
        chances, won, fair, facts = map(np.concatenate, zip(*seen, strict=True))
        gap = worst_tenth(chances.ravel(), fair.ravel())
        what = f"{name}, {len(won):,} positions of {games:,} games: the worst tenth"
        yield Figure(what, f"{100 * gap:.1f} points out", "3 points", gap <= 0.03)
        if trial.stage:
            first = won[:, 0]
            ours, simple = (
                np.mean((it - first) ** 2) for it in (chances[:, 0], simple_model(facts, first))
            )
            measured = f"{ours:.4f}, against {simple:.4f} for the simple model"
            yield Figure(f"{name}: Brier score", measured, "lower", bool(ours < simple))
    playouts = max(10, round(1000 * scale))
    with ProcessPoolExecutor(lab.cores(), get_context("spawn")) as pool:
        errors = 100 * np.array(list(pool.map(partial(_error_at_the_end, playouts), range(60))))
    yield Figure(
        f"dice with awards, 60 late positions played out {playouts:,} times each",
        f"median {np.median(errors):.1f}, 19 in 20 {np.percentile(errors, 95):.1f},"
        f" worst {errors.max():.1f} points out",
    )
