import pytest

from threepigs.engine.drawing.layout import columns, grid, plain, shortened, side_by_side, styled


@pytest.mark.parametrize(("text", "room"), [("Zoe", 3), ("Zoe\u0308", 3), ("小猪", 4)])
def test_text_is_measured_as_a_screen_shows_it(text, room):
    assert columns(text) == room


def test_columns_line_up_after_wide_characters():
    assert list(map(plain, grid([["小猪", "1"], ["Ana", "2"]]))) == ["小猪  1", "Ana   2"]


@pytest.mark.parametrize(("width", "short"), [(8, "小猪小猪"), (7, "小猪..."), (6, "小...")])
def test_only_what_is_too_long_is_shortened(width, short):
    assert shortened("小猪小猪", width) == short


@pytest.mark.parametrize(("width", "lines"), [(7, ["     b", "aa   bb"]), (6, ["aa", "b", "bb"])])
def test_blocks_stand_side_by_side_while_they_fit(width, lines):
    blocks = [[styled("aa")], [styled("b"), styled("bb")]]
    assert list(map(plain, side_by_side(blocks, width))) == lines
