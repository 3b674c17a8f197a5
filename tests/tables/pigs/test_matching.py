import pytest

from benchmarks.bots.matching import settled_share
from threepigs.tables.pigs.matching import next_robot


@pytest.mark.parametrize(
    ("bots", "winners", "suggested"),
    [
        ([None, "level3"], [0], "level4"),
        ([None, "level3"], [1], "level2"),
        ([None, "level3"], [0, 1], "level3"),
        ([None, "level8"], [0], "level8"),
        ([None, "level1"], [1], "level1"),
        ([None, "level2", "level5"], [1], "level4"),
        ([None, "level3", None], [2], None),
        ([None, "level3"], [], None),
        ([None, "own"], [0], None),
    ],
)
def test_the_robot_moves_up_after_a_win_and_down_after_losing_to_one(bots, winners, suggested):
    assert (next_robot(bots, winners, 0, 0) or [None])[0] == suggested


@pytest.mark.parametrize(
    ("robot", "winner", "beyond", "after"),
    [
        ("level8", 0, 0, ("level8", 1)),
        ("level8", 0, 3, ("level8", 3)),
        ("level8", 1, 1, ("level8", 0)),
        ("level8", 1, 0, ("level7", 0)),
        ("level1", 1, -3, ("level1", -3)),
        ("level1", 0, -2, ("level1", -1)),
        ("level1", 0, 3, ("level2", 0)),
        ("level4", 1, 3, ("level3", 0)),
    ],
)
def test_three_steps_are_counted_past_either_end(robot, winner, beyond, after):
    assert next_robot([None, robot], [winner], 0, beyond) == after


@pytest.mark.parametrize("level", ["level1", "level4"])
def test_a_player_of_a_fixed_level_settles_at_about_half_the_wins(level):
    assert 0.4 <= settled_share("dice", level, 300) <= 0.6
