import pytest

import threepigs
from support.terminal import run
from tests.cli.terminal.boards.test_dice import drawn, on_a_screen, shown
from tests.games.chase.positions import STRAW_HOUSE, position
from threepigs.cli.terminal.boards import Unclear, chase

SMART = position("smart, at b4, carrying straw bricks", pieces="a5 c4", points=2, load=3)


def test_the_wood_shows_pieces_pigs_the_wolf_and_where_one_may_walk_or_be_caught():
    lines = drawn(position("fast, at b4", pieces="b4 a5", wolf="b5", points=1))
    assert [line[:48].split() for line in lines[:4]] == [
        ["+a4", "+a5!", "a6!", "a7!"],
        ["/_\\", '""', ".", "."],
        ["+b3!", "b4!", "b5", "b6!", "b7!"],
        [".", "==1", "WOLF", ".", "."],
    ]


def test_the_biggest_houses_and_long_names_fit_in_80_columns():
    state = position("fast, walls" + " bricks" * 6, "strong", "smart", walls=6, load=4)
    assert max(map(len, drawn(state, ["W" * 40] * 3)[:18])) <= 80


@pytest.mark.parametrize("width", [40, 60, 79])
def test_a_narrow_screen_keeps_the_rows_of_the_wood_whole(width):
    state = position(
        "fast, at d3", "strong, at d2", f"smart, {STRAW_HOUSE}", pieces="d2", wolf="d2"
    )
    lines = on_a_screen(state, width)
    row = next(n for n, line in enumerate(lines) if "d1" in line)
    assert [label.strip("+!") for label in lines[row].split()] == [f"d{n}" for n in range(1, 8)]
    assert lines[row + 1].split() == [".", "==W2", "1", "den", ".", ".", "/_\\"]
    assert '   walls "" "" "" "" (4) stands 8%' in lines


def test_the_pigs_gifts_are_shown_while_picking():
    assert drawn(threepigs.load("chase").start().play("pick fast")) == [
        "strong  gathers for 2 points, builds for 0",
        "smart   gathers for 2 points, builds for 2, and reaches next door",
        "fast    gathers for 1 point, builds for 2 (taken by Ben)",
    ]


def test_a_finished_house_shows_its_chance_and_the_count_to_nightfall():
    *_, ben, wolf = drawn(position("fast", f"strong, {STRAW_HOUSE}"))
    assert ben.endswith('"" "" "" "" (4)  8%')
    assert wolf == "The wolf will visit Ben. Night falls after Ben's next 6 turns."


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
    assert chase.expand(typed.split(), *shown(state)) == moves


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
        chase.expand([typed], *shown(SMART))


def test_a_person_can_play_to_the_end():
    typing = ["fast", "c7", "home", *["end"] * 40]
    status, out, _ = run("play", "chase", "--seats", "bot:normal,Ben", "--seed", 1, typing=typing)
    assert "Ben trots to c7." in out
    assert (status, out.endswith("Normal bot wins!\n")) == (0, True)
