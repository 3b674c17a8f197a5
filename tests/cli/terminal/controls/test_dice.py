import pytest

from support.drawings import views
from tests.games.dice.positions import WOLVES, position
from threepigs.cli.terminal.controls import Unclear
from threepigs.cli.terminal.controls.dice import CONTROLS

ROLLING = position(dice="door wolf door roof window", rolls=1)
BUYING = position("wood window", dice="door door door roof window")
BLOWING = position(ben="wood door | straw door", dice=WOLVES)


def test_the_prompt_says_what_stopping_would_buy():
    assert CONTROLS.prompt(*views(ROLLING), 80).endswith('"stop" to buy a straw door.')


def test_a_narrow_screen_lists_one_move_to_a_line():
    assert CONTROLS.prompt(*views(BUYING), 40).splitlines()[2] == "  2) buy straw door new"


def test_the_prompt_numbers_the_moves_as_they_are_read():
    assert "3) buy wood door house 1" in CONTROLS.prompt(*views(BUYING), 80)
    assert CONTROLS.expand(["3"], *views(BUYING)) == ["buy wood door house 1"]


@pytest.mark.parametrize(
    ("state", "typed", "move"),
    [
        (ROLLING, "keep doors", "reroll 4 5"),
        (ROLLING, "keep doors and roof", "reroll 5"),
        (ROLLING, "k 1,3", "reroll 4 5"),
        (ROLLING, "keep all", "stop"),
        (ROLLING, "reroll all", "reroll 1 3 4 5"),
        (ROLLING, "r 541", "reroll 1 4 5"),
        (ROLLING, "roll window", "reroll 5"),
        (ROLLING, "reroll 2", "reroll 2"),
        (BUYING, "wood door new", "buy wood door new"),
        (BUYING, "buy brick door new", "buy brick door new"),
        (BLOWING, "2", "blow 2 house 2"),
        (BLOWING, "house 1", "blow 2 house 1"),
    ],
)
def test_shorthand(state, typed, move):
    assert CONTROLS.expand(typed.split(), *views(state)) == [move]


@pytest.mark.parametrize(
    ("state", "typed", "question"),
    [
        (ROLLING, "1 3", "Keep those dice, or roll them again"),
        (ROLLING, "keep", "Which dice"),
        (ROLLING, "keep 1 6", "Which dice"),
        (ROLLING, "keep dors", "Which dice"),
        (BUYING, "buy wood door", '"buy wood door house 1" or "buy wood door new"'),
        (BUYING, "5", "it ends at 4"),
    ],
)
def test_shorthand_is_never_guessed_at(state, typed, question):
    with pytest.raises(Unclear, match=question):
        CONTROLS.expand(typed.split(), *views(state))
