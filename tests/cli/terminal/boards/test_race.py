import pytest

from support.terminal import run
from tests.cli.terminal.boards.test_dice import drawn, on_a_screen, shown
from tests.games.race.positions import EVERYTHING, position, spun
from threepigs.cli.terminal.boards import race

CHOOSING = spun(position("", "straw", "", "straw"), "straw")


def test_each_pig_is_shown_under_its_square_and_with_its_pieces():
    lines = drawn(position("straw on 4", f"{EVERYTHING} lane 1", "on 4"))
    assert lines[1].index("^13") == lines[0].index("WOLF")
    assert lines[5].index("^2") == lines[4].rindex("lane  lane")
    assert lines[7:9] == [
        '1. Ana  [""...  ......  ......',
        '2. Ben  [""""]  [====]  [####]  2 to go',
    ]


def test_the_longest_track_and_long_names_fit_in_80_columns():
    state = position(EVERYTHING, "", "", "", track="MGstb" + "w" * 55)
    assert max(map(len, drawn(state, ["W" * 60] * 4))) <= 80


def test_on_a_narrow_screen_each_pig_is_still_under_its_square():
    lines = on_a_screen(position("on 8", f"{EVERYTHING} lane 1", f"{EVERYTHING} on 13"), 40)
    assert lines[2:4] == ["straw stick brick WOLF  straw >", " " * 18 + "^1"]
    assert lines[11:13] == ["lane  lane  lane  SAFE", "      ^2"]
    assert lines[-1] == '3. Cal  [""""]  [====]  [####]  27 to go'


@pytest.mark.parametrize("typed", ["4", "take 4", "take from 4"])
def test_a_number_picks_whom_to_take_from(typed):
    assert "Type 2 or 4" in race.prompt(*shown(CHOOSING), 80)
    assert race.expand(typed.split(), *shown(CHOOSING)) == ["take from 4"]


def test_two_players_can_play_a_whole_race_with_the_enter_key():
    status, out, _ = run("play", "race", "--seed", 1, typing=[""] * 500)
    assert (status, out.endswith("wins!\n")) == (0, True)
