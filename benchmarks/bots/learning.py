"""Steps a second for a learner on one core: the vector environment, the plain one, and pgx's."""

import os
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import gymnasium
import numpy as np

from benchmarks.bots.figures import Figure
from benchmarks.bots.timing import in_turns

_ID = "threepigs.adapters.gymnasium:threepigs/Dice-v0"
_ENVS, _LEAST = 1024, 50


def _plain() -> Callable[[], int]:
    env: Any = gymnasium.make(_ID)
    rng, (_, info) = np.random.default_rng(1), env.reset(seed=1)

    def step() -> int:
        nonlocal info
        legal = np.flatnonzero(info["action_mask"])
        *_, ended, cut_off, info = env.step(legal[int(rng.random() * len(legal))])
        if ended or cut_off:
            _, info = env.reset()
        return 1

    return step


def _vector(opponents: str) -> Callable[[], int]:
    """A step that only begins a new game is not counted."""
    envs = gymnasium.make_vec(_ID, _ENVS, "vector_entry_point", opponents=opponents)
    rng, (_, info) = np.random.default_rng(1), envs.reset(seed=1)

    def step() -> int:
        nonlocal info
        masks = info["action_mask"]
        games, actions = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
        counts = np.bincount(games)
        picked = counts.cumsum() - counts + (rng.random(_ENVS) * counts).astype(int)
        *_, ended, cut_off, info = envs.step(actions[picked])
        return _ENVS - int(np.sum(ended | cut_off))

    return step


def _pgx(name: str) -> Callable[[], int]:
    jax, env = import_module("jax"), import_module("pgx").make(name)
    step_one = import_module("pgx.experimental").auto_reset(env.step, env.init)

    def at_random(state: Any, key: Any) -> Any:
        key, choosing, luck = jax.random.split(key, 3)
        action = jax.random.categorical(choosing, jax.numpy.log(state.legal_action_mask))
        return step_one(state, action, luck), key

    keys, compiled = jax.random.split(jax.random.PRNGKey(1), _ENVS), jax.jit(jax.vmap(at_random))
    states = jax.vmap(env.init)(keys)

    def step() -> int:
        nonlocal states, keys
        states, keys = jax.block_until_ready(compiled(states, keys))
        return _ENVS

    return step


def measure(scale: float) -> Iterator[Figure]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    ours = {f"vector, against `{it}`": _vector(it) for it in ("easy", "normal", "expert")}
    theirs = {f"pgx's `{it}`": _pgx(it) for it in ("2048", "backgammon")}
    steppers = {"plain, against `easy`": _plain(), **ours, **theirs}
    for step in steppers.values():
        for _ in range(50):
            step()
    speeds = in_turns(steppers, 40 * scale)
    os.sched_setaffinity(0, cores)
    plain, fast, *_ = speeds
    for name, speed in speeds.items():
        measured, ratio = f"{round(speed, -2):,.0f} steps a second", speed / speeds[plain]
        if name == fast:
            yield Figure(
                name,
                f"{measured}, {ratio:.0f} times the plain one",
                f"{_LEAST} times",
                ratio >= _LEAST,
            )
        else:
            yield Figure(name, measured)
