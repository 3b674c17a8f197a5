"""The games that the adapters are tested on."""

from importlib.util import find_spec
from pathlib import Path

import pytest

import threepigs
from tests.games.playouts import at_every_size, label, with_house_rules
from threepigs.games import GAMES

EXAMPLES = Path(__file__).parents[2] / "examples"
NAMES = [name for name in GAMES if find_spec(f"threepigs.adapters.encodings.{name}")]
"""A new game joins these tests once it has an encoding."""
SIZES = [game for game in at_every_size() if game.name in NAMES]
HOUSE_RULES = [it for it in with_house_rules() if it.name in NAMES and not any(it.head_starts())]
NOT_IN_V0 = {"chase": ("gentle", "catch_up", "fitted")}
EXTREMES = (
    threepigs.load(
        "dice",
        players=5,
        awards=True,
        gentle=True,
        empty_stacks=6,
        flowerpots={"door": 4, "window": 4, "roof": 3},
    ),
    threepigs.load("race", players=4, track="M" + "stbw" * 14 + "stG"),
    threepigs.load("race", players=3, track="MstbwwwG", spinner={"bricks": 0}),
    threepigs.load(
        "chase", players=3, action_points=10, walls=6, load=4, straw=15, sticks=12, bricks=6
    ),
    threepigs.load("chase", action_points=10, walls=2, nightfall=20, straw=1, sticks=1, bricks=1),
)

every_size = pytest.mark.parametrize("game", SIZES, ids=label)
every_size_and_extreme = pytest.mark.parametrize("game", [*SIZES, *EXTREMES], ids=label)
every_limit = pytest.mark.parametrize("game", [*SIZES, *HOUSE_RULES, *EXTREMES], ids=label)


def as_in_v0(game):
    """Without the options that the encodings do not hold."""
    return type(game)({**game.options, **dict.fromkeys(NOT_IN_V0.get(game.name, ()), False)})
