import pytest

import threepigs
from support.drawings import drawn
from tests.games.chase.positions import STRAW_HOUSE, position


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
    lines = drawn(state, width=width)
    row = next(n for n, line in enumerate(lines) if "d1" in line)
    assert [label.strip("+!") for label in lines[row].split()] == [f"d{n}" for n in range(1, 8)]
    assert lines[row + 1].split() == [".", "==W2", "1", "den", ".", ".", "/_\\"]
    assert '    walls "" "" "" "" (4) stands 8%' in lines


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
