from threepigs.cli.terminal.graph import graph


def drawn(chances, marks=None, width=16, encoding="utf-8"):
    lines = graph(chances, marks or {}, width=width, height=3, colour="red", encoding=encoding)
    return [line.plain for line in lines]


def test_a_short_game_is_stretched_with_its_marks_on_the_axis():
    assert drawn([0.5, 0.25, 0, 0.75, 1], {1: "1", 3: "a"}) == [
        "100% │      ▂▂██",
        " 50% │▄▄┄┄┄┄████",
        "     │██▆▆  ████",
        "  0% └──1───a───",
    ]


def test_a_long_game_is_squeezed_and_ends_on_its_result():
    assert drawn([0] * 999 + [1])[0] == "100% │         █"


def test_marks_that_would_share_a_column_stand_side_by_side():
    marks = {0: "1", 1: "2", 997: "a", 998: "3", 999: "b"}
    assert drawn([0.5] * 1000, marks)[-1] == "  0% └12─────a3b"


def test_a_terminal_without_blocks_gets_plain_characters():
    assert drawn([0.5, 0, 1], width=9, encoding="cp437") == [
        "100% |  #",
        " 50% |:.#",
        "     |# #",
        "  0% +---",
    ]
