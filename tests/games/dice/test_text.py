import threepigs
from support.drawings import drawn
from tests.games.dice.positions import position


def test_houses_stand_on_the_ground_tile_on_tile():
    state = position("brick door, wood window pot, straw roof | straw door", "wood window")
    assert drawn(state)[5:] == [
        '/""""\\',
        "|=[]=|*",
        '|#||#|  |"||"|       |=[]=|',
        "--1---  --2---       --1---",
        "> 1. Ana, score 11     2. Ben, score 0",
    ]


def test_long_names_and_many_houses_fit_in_80_columns():
    state = position(" | ".join(["wood door"] * 12), "wood door", "wood door", players=5)
    lines = drawn(state, ["W" * 40, "豚" * 20, "Cal", "Dee", "Eve"])
    assert max(map(len, lines)) <= 80
    assert "".join(lines).count("|=||=|") == 1 + 14


def test_a_narrow_screen_splits_no_stack_house_or_die():
    state = position(" | ".join(["wood door"] * 6), dice="door door door window window")
    lines = drawn(state, width=40)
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
        ["4", "[window]", "5", "[window]", "roll", "3", "of", "3"],
    ]


def test_dice_that_paid_for_the_first_tile_are_marked():
    state = position(dice="roof door roof door roof").play("buy straw door new")
    assert (
        drawn(state)[-1] == "1 [roof]   2 (spent)   3 [roof]   4 (spent)   5 [roof]   roll 3 of 3"
    )


def test_a_stack_shows_its_flowerpots_and_whether_its_top_is_still_to_be_drawn():
    state = threepigs.load("dice").start()
    assert '|"||"|? 4 left (1*)' in str(state)
    assert '|"||"|* 4 left (1*)' in str(
        state.play(max(dict(state.chances()), key=lambda it: it.pot))
    )
