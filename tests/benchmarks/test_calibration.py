import numpy as np
import pytest

from benchmarks.bots import calibration

RNG = np.random.default_rng(0)
LEADS = RNG.normal(size=50_000)
TRUE = 1 / (1 + np.exp(-2 * LEADS))
WON = (RNG.random(len(TRUE)) < TRUE).astype(float)


def test_true_chances_pass_and_overconfident_ones_fail():
    assert calibration.worst_tenth(TRUE, WON) < 0.03
    assert calibration.worst_tenth(1 / (1 + np.exp(-3 * LEADS)), WON) > 0.03


def test_the_simple_model_finds_all_that_its_facts_can_tell():
    facts = np.column_stack([np.ones_like(LEADS), LEADS])
    assert calibration.simple_model(facts, WON) == pytest.approx(TRUE, abs=0.01)
