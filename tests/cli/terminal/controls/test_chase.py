import pytest

import threepigs
from support.drawings import views
from support.terminal import run
from tests.games.chase.positions import position
from threepigs.cli.terminal.controls import Unclear
from threepigs.cli.terminal.controls.chase import CONTROLS

SMART = position("smart, at b4, carrying straw bricks", pieces="a5 c4", points=2, load=3)


@pytest.mark.parametrize(
    ("state", "typed", "moves"),
    [
        (threepigs.load("chase").start(), "smart", ["pick smart"]),
        (SMART, "b6", ["step b5", "step b6"]),
        (SMART, "go home", ["step a4"]),
        (SMART, "d4", ["step d4"]),
        (SMART, "g c4", ["gather c4"]),
        (SMART, "build", ["build bricks"]),
        (SMART, "e", ["end"]),
        (position("smart", pieces="a5"), "gather", ["gather a5"]),
    ],
)
def test_shorthand(state, typed, moves):
    assert CONTROLS.expand(typed.split(), *views(state)) == moves


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("gather", '"gather a5" or "gather c4"'),
        ("drop", '"drop bricks" or "drop straw"'),
        ("b7", "b7 is 3 steps away, and you have 2 points left."),
    ],
)
def test_what_cannot_be_guessed_is_explained(typed, answer):
    with pytest.raises(Unclear, match=answer):
        CONTROLS.expand([typed], *views(SMART))


def test_a_person_can_play_to_the_end():
    typing = ["fast", "c7", "home", *["end"] * 40]
    status, out, _ = run("play", "chase", "--seats", "bot:normal,Ben", "--seed", 1, typing=typing)
    assert "Ben trots to c7." in out
    assert (status, out.endswith("Normal bot wins!\n")) == (0, True)
