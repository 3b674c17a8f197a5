import numpy as np
import pytest

from scripts.train.adam import Adam


def test_the_first_step_is_the_rate_however_steep_the_slope():
    weights = {"only": np.zeros(2, np.float32)}
    Adam(weights).step({"only": np.array([500, -0.02], np.float32)}, 0.1)
    assert weights["only"].tolist() == pytest.approx([-0.1, 0.1], rel=1e-3)


def test_it_finds_the_bottom_of_a_narrow_bowl():
    weights = {"only": np.zeros(2, np.float32)}
    adam = Adam(weights)
    for _ in range(300):
        adam.step({"only": (weights["only"] - [1, -2]) * [100, 0.01]}, 0.05)
    assert weights["only"].tolist() == pytest.approx([1, -2], abs=0.01)
