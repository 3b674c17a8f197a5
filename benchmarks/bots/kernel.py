"""How soon the dice game's expert first moves, and the kernel's speed beside OpenSpiel's `pig`."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np

import threepigs
from benchmarks.bots.figures import Figure
from benchmarks.bots.timing import in_turns
from threepigs.bots.dice.engine import Kernel
from threepigs.bots.dice.native import Native
from threepigs.bots.dice.pool import Pool

_DICE = threepigs.load("dice").start()
_STARTS = 5
_FIRST_MOVE = """
import random, sys
sys.modules["numba"] = None
import threepigs
state, rng = threepigs.load("dice").start(), random.Random(1)
while len(state.actions()) < 2:
    state = state.play(state.actions()[0] if state.actions() else state.draw(rng))
threepigs.bot("expert").choose(state)
"""


def _seconds_to_first_move() -> float:
    """With new copies of the two packages that it imports, so that neither has any bytecode."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("threepigs", "wasmtime"):
            (source,) = import_module(name).__path__
            shutil.copytree(source, Path(folder, name), ignore=lambda *_: ["__pycache__"])
        settings = os.environ | {"PYTHONPATH": folder}
        started = perf_counter()
        subprocess.run([sys.executable, "-P", "-c", _FIRST_MOVE], env=settings, check=True)
        return perf_counter() - started


def _pig() -> Callable[[], int]:
    spiel, seeds = import_module("pyspiel"), count()
    game = spiel.load_game("pig")
    players = [spiel.make_uniform_random_bot(seat, seat) for seat in range(2)]

    def play() -> int:
        state = game.new_initial_state()
        spiel.evaluate_bots(state, players, next(seeds))
        return int(state.move_number())

    return play


def _ours(kernel: Kernel, level: str, games: int) -> Callable[[], int]:
    kernel.load()
    seeds = count()
    return lambda: int(np.sum(kernel.play(_DICE, [[level] * 2], next(seeds), range(games)).moves))


def measure(scale: float) -> Iterator[Figure]:
    seconds = median(_seconds_to_first_move() for _ in range(_STARTS))
    yield Figure("the first `expert` move", f"{seconds:.1f} seconds", "2 seconds", seconds <= 2)
    kernels = {"WebAssembly": Kernel(), "Numba": Kernel(Pool(Native))}
    playouts = {name: _ours(kernel, "random", 10_000) for name, kernel in kernels.items()}
    speeds = in_turns({"pig": _pig(), **playouts}, 30 * scale)
    yield Figure("OpenSpiel's C++ `pig`", f"{speeds['pig'] / 1e6:.1f} million moves a second")
    for name, least in (("WebAssembly", 9), ("Numba", 12)):
        ratio = speeds[name] / speeds["pig"]
        measured = f"{speeds[name] / 1e6:.1f} million moves a second, {ratio:.1f} times `pig`"
        yield Figure(f"`random`, {name}", measured, f"{least} times", ratio >= least)
    speeds = in_turns({name: _ours(it, "expert", 10) for name, it in kernels.items()}, 10 * scale)
    for name, speed in speeds.items():
        yield Figure(f"`expert`, {name}", f"{round(speed, -2):,.0f} moves a second")
