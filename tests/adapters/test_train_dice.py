"""The training example's measurement. PyTorch is too heavy to test with, so nothing learns here."""

import runpy
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.adapters.samples import EXAMPLES


@pytest.fixture
def example(monkeypatch):
    for library in ("torch", "sb3_contrib", "stable_baselines3.common.env_util"):
        monkeypatch.setitem(sys.modules, library, Mock())
    return SimpleNamespace(**runpy.run_path(str(EXAMPLES / "train_dice.py")))


def agent(pick):
    return SimpleNamespace(
        predict=lambda _, action_masks, deterministic: (pick(action_masks), None)
    )


def test_an_agent_that_always_forfeits_wins_nothing(example):
    told = example.measure(agent(lambda mask: mask.argmin()), "easy", 4, seed=1)
    assert told == "wins 0.0% ± 0.0% of 4 games against easy"


def test_seats_alternate_and_a_tie_is_half_a_win(example, monkeypatch):
    def make(name, opponents, seat):
        return SimpleNamespace(
            reset=lambda seed: (None, {"action_mask": None}),
            step=lambda action: (None, [1, 0][seat], True, False, {}),
        )

    monkeypatch.setattr("gymnasium.make", make)
    told = example.measure(agent(lambda mask: 0), "random", 100, seed=1)
    assert told == "wins 75.0% ± 4.9% of 100 games against random"
