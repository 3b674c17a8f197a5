"""With no options, every library is given the game that `threepigs.load` gives."""

import pyspiel
import pytest

import threepigs
from tests.adapters.samples import NAMES
from tests.adapters.test_gymnasium import make
from threepigs.adapters import openspiel, pettingzoo  # noqa: F401 (it registers the games)


@pytest.mark.parametrize("name", NAMES)
def test_every_environment_plays_the_usual_game(name: str) -> None:
    openings = (
        pettingzoo.env(name).unwrapped.position,
        make(name).position,
        pyspiel.load_game(f"threepigs_{name}").new_initial_state().position,
    )
    assert set(openings) == {threepigs.load(name).start()}
