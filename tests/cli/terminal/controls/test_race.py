import pytest

from support.drawings import views
from support.terminal import run
from tests.games.race.positions import position, spun
from threepigs.cli.terminal.controls.race import CONTROLS

CHOOSING = spun(position("", "straw", "", "straw"), "straw")


@pytest.mark.parametrize("typed", ["4", "take 4", "take from 4"])
def test_a_number_picks_whom_to_take_from(typed):
    assert "Type 2 or 4" in CONTROLS.prompt(*views(CHOOSING), 80)
    assert CONTROLS.expand(typed.split(), *views(CHOOSING)) == ["take from 4"]


def test_two_players_can_play_a_whole_race_with_the_enter_key():
    status, out, _ = run("play", "race", "--seed", 1, typing=[""] * 500)
    assert (status, out.endswith("wins!\n")) == (0, True)
