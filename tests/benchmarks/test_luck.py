from random import Random

import numpy as np
import pytest

import threepigs
from benchmarks.bots import luck
from threepigs import bots


@pytest.fixture(scope="module")
def played():
    return luck.play(threepigs.load("chase", walls=3, fitted=True).start(), Random(1))


def test_luck_is_nothing_on_average_and_something_in_each_throw(played):
    ended = [it.play("end") for it in played.states if it.phase == "act"]
    throws = {it.phase: it for it in ended if it.to_move == threepigs.CHANCE}
    assert {"wolf", "replace"} <= throws.keys()
    for state in throws.values():
        each = [(luck.luck_of(state, state.play(it)), odds) for it, odds in state.chances()]
        assert sum(it * odds for it, odds in each) == pytest.approx([0, 0], abs=1e-9)
    assert np.abs(played.fair[0] - bots.chances(played.end)).max() > 0.01


def test_a_result_without_its_luck_is_still_one_whole_win(played):
    assert played.fair.sum(1) == pytest.approx(np.ones(len(played.states)))
