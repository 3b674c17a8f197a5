"""Trains the dice game's expert from nothing, and overwrites its weights."""

import argparse
import math
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from scripts.train.dice import self_play
from scripts.train.dice.learning import Learner
from threepigs.bots.dice.kernel.features import FEATURES
from threepigs.bots.dice.kernel.jit import Array
from threepigs.bots.dice.kernel.network import BRAIN, LAYERS
from threepigs.bots.dice.kernel.position import POSITION, SEATS
from threepigs.bots.dice.kernel.table import TABLE
from threepigs.bots.dice.pool import WEIGHTS

ROUNDS = 1000
_FRESH, _REMEMBERED_ROUNDS = 8192, 40
"""The positions played in a round, and for how many rounds they are learned from."""
_BATCH, _STEPS = 512, 64
_FIRST_RATE, _LAST_RATE = 2e-3, 2e-5


def train(rounds: int, seed: int) -> dict[str, Array]:
    rng = np.random.default_rng(seed)
    learner, starts = Learner(rng), self_play.openings(Random(seed), 4000)
    brain, table = np.zeros(1, BRAIN), np.zeros(1, TABLE)
    self_play.seed_luck(table[0], seed)
    positions = np.zeros(_FRESH * _REMEMBERED_ROUNDS, POSITION)
    targets = np.zeros((len(positions), SEATS), np.float32)
    for done in range(rounds):
        for name, layer in learner.layers.items():
            brain[name] = layer
        oldest = done % _REMEMBERED_ROUNDS * _FRESH
        fresh = slice(oldest, oldest + _FRESH)
        self_play.play(table[0], brain[0], starts, positions[fresh], targets[fresh])
        rate = _LAST_RATE + _FIRST_RATE * (1 + math.cos(math.pi * done / rounds)) / 2
        errors = []
        for picked in rng.integers(min((done + 1) * _FRESH, len(positions)), size=(_STEPS, _BATCH)):
            seated = np.arange(SEATS) < positions["players"][picked, None]
            inputs = np.zeros((seated.sum(), FEATURES), np.float32)
            self_play.spread(brain[0], positions, picked, inputs)
            errors.append(learner.learn(inputs, seated, targets[picked], rate))
        if (done + 1) % 25 == 0:
            error = 100 * np.mean(errors) ** 0.5
            print(f"Round {done + 1}: {error:.2f} points out, {process_time():.0f} s", flush=True)
    return learner.layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(str(WEIGHTS)))
    asked = parser.parse_args()
    layers = train(asked.rounds, asked.seed)
    asked.output.write_bytes(b"".join(layers[name].astype("<f2").tobytes() for name in LAYERS))


if __name__ == "__main__":
    main()
