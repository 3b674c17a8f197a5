import io

import pytest
from rich.console import Console

from tests.games.dice.positions import WOLVES, position
from threepigs.cli.terminal.boards import Unclear, board_of, dice

ROLLING = position(dice="door wolf door roof window", rolls=1)
BUYING = position("wood window", dice="door door door roof window")
BLOWING = position(ben="wood door | straw door", dice=WOLVES)


def shown(state):
    return state.view(), [move.view() for move in state.actions()]


def drawn(state, names=("Ana", "Ben", "Cal", "Dee"), width=80):
    """On a screen so wide that a line which overflows `width` shows, instead of wrapping."""
    screen = Console(file=io.StringIO(), width=200, force_terminal=False)
    screen.print(board_of(state.game.name).draw(state.view(), names, width))
    return [line.rstrip() for line in screen.file.getvalue().splitlines()]


def on_a_screen(state, width):
    """As a screen of that width shows it."""
    screen = Console(file=io.StringIO(), width=width, force_terminal=False)
    screen.print(board_of(state.game.name).draw(state.view(), ("Ana", "Ben", "Cal"), width))
    return [line.rstrip() for line in screen.file.getvalue().splitlines()]


def test_houses_stand_on_the_ground_tile_on_tile():
    state = position("brick door, wood window pot, straw roof | straw door", "wood window")
    assert drawn(state)[5:] == [
        '/""""\\',
        "|=[]=|*",
        '|#||#|  |"||"|     |=[]=|',
        "--1---  --2---     --1---",
        "1. Ana, score 11   2. Ben, score 0",
    ]


def test_long_names_and_many_houses_fit_in_80_columns():
    state = position(" | ".join(["wood door"] * 12), "wood door", "wood door", players=5)
    lines = drawn(state, ["W" * 40, "豚" * 20, "Cal", "Dee", "Eve"])
    assert max(map(len, lines)) <= 80
    assert "".join(lines).count("|=||=|") == 1 + 14


def test_a_narrow_screen_splits_no_stack_house_die_or_listed_move():
    state = position(" | ".join(["wood door"] * 6), dice="door door door window window")
    lines = on_a_screen(state, 40)
    assert lines[1].split() == ["straw", '|"||"|', '|"[]"|', '/""""\\']
    assert lines[2].split() == ["for", "2", "dice", *["4", "left"] * 3]
    assert lines[8:12] == [
        "|=||=|  " * 4 + "|=||=|",
        "--1---  --2---  --3---  --4---  --5---",
        "|=||=|",
        "--6---",
    ]
    assert [line.split() for line in lines[-2:]] == [
        ["1", "[door]", "2", "[door]", "3", "[door]"],
        ["4", "[window]", "5", "[window]"],
    ]
    assert dice.prompt(*shown(state), 40).splitlines()[1] == "  1) buy straw door new"


def test_dice_that_paid_for_the_first_tile_are_marked():
    state = position(dice="roof door roof door roof").play("buy straw door new")
    assert drawn(state)[-1] == "1 [roof]   2 (spent)   3 [roof]   4 (spent)   5 [roof]"


def test_the_prompt_says_what_stopping_would_buy():
    assert dice.prompt(*shown(ROLLING), 80).endswith('"stop" to buy a straw door.')


def test_the_prompt_numbers_the_moves_as_they_are_read():
    assert "3) buy wood door house 1" in dice.prompt(*shown(BUYING), 80)
    assert dice.expand(["3"], *shown(BUYING)) == ["buy wood door house 1"]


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
    assert dice.expand(typed.split(), *shown(state)) == [move]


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
        dice.expand(typed.split(), *shown(state))
