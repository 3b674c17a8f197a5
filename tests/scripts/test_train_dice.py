import numpy as np
import pytest

import threepigs
from scripts.train.dice.learning import Learner
from tests.games.playouts import random_game
from threepigs import bots
from threepigs.bots.dice.kernel.features import FEATURES, SHARED
from threepigs.bots.dice.kernel.network import BRAIN
from threepigs.bots.dice.layout import field, pack
from threepigs.bots.dice.pool import SHIPPED


@pytest.fixture(scope="module")
def lesson():
    """A learner with the shipped weights, the inputs of one position, and the kernel's answer."""
    states, _ = random_game(threepigs.load("dice", players=3, awards=True))
    state = [state for state in states if state.phase == "roll"][8]
    with SHIPPED.borrow() as kernel:
        kernel.write(field("table.now"), pack(state))
        kernel.call("judge")
        (brain,) = np.frombuffer(kernel.read(field("brain")), BRAIN)
    chances, inputs = bots.chances(state), np.zeros((3, FEATURES))
    for seat in range(3):
        for listing in (seat, SHARED):
            used = listing, slice(brain["sight"]["lengths"][listing])
            inputs[seat, brain["sight"]["rows"][used]] = brain["sight"]["amounts"][used]
    learner = Learner(np.random.default_rng(0))
    learner.layers = {name: brain[name].astype(float) for name in learner.layers}
    return learner, (inputs, np.ones((1, 3), bool), np.array([[0.0, 1.0, 0.0]])), chances


def test_the_network_that_learns_is_the_network_that_plays(lesson):
    learner, example, chances = lesson
    assert learner.gradients(*example)[0][0].tolist() == pytest.approx(chances, abs=2e-4)


def test_gradients_match_the_slope_of_the_error(lesson):
    learner, example, _ = lesson
    before, slopes = learner.gradients(*example)
    for name, slope in slopes.items():
        steepest = np.unravel_index(abs(slope).argmax(), slope.shape)
        learner.layers[name][steepest] += 1e-7
        after, _ = learner.gradients(*example)
        learner.layers[name][steepest] -= 1e-7
        assert np.log(before / after)[0, 1] / 1e-7 == pytest.approx(slope[steepest], rel=1e-3)
