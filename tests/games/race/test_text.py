from support.drawings import drawn
from tests.games.race.positions import EVERYTHING, position


def test_each_pig_is_shown_under_its_square_and_with_its_pieces():
    lines = drawn(position("straw on 4", f"{EVERYTHING} lane 1", "on 4"))
    assert lines[1].index("^13") == lines[0].index("WOLF")
    assert lines[5].index("^2") == lines[4].rindex("lane  lane")
    assert lines[7:9] == [
        '> 1. Ana [""... ...... ......',
        '  2. Ben [""""] [====] [####] 2 to go',
    ]


def test_the_longest_track_and_long_names_fit_in_80_columns():
    state = position(EVERYTHING, "", "", "", track="MGstb" + "w" * 55)
    assert max(map(len, drawn(state, ["W" * 60] * 4))) <= 80


def test_on_a_narrow_screen_each_pig_is_still_under_its_square():
    lines = drawn(position("on 8", f"{EVERYTHING} lane 1", f"{EVERYTHING} on 13"), width=40)
    assert lines[2:4] == ["straw stick brick WOLF  straw >", " " * 18 + "^1"]
    assert lines[11:13] == ["lane  lane  lane  SAFE", "      ^2"]
    assert lines[-1] == '  3. Cal [""""] [====] [####] 27 to go'
