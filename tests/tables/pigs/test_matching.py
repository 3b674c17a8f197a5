from itertools import product

import pytest

from benchmarks.bots.matching import settled_share
from threepigs.bots.ladder import LADDER
from threepigs.tables.pigs.matching import next_robot


@pytest.mark.parametrize(
    ("robot", "bots", "winners", "suggested"),
    [
        (3, [None, "level3"], [0], 4),
        (3, [None, "level3"], [1], 2),
        (3, [None, "level3"], [0, 1], 3),
        (8, [None, "level8"], [0], 8),
        (1, [None, "level1"], [1], 1),
        (5, [None, "level2", "level5"], [1], 4),
        (4, [None, None, "level1"], [0], 4),
        (1, [None, "level8"], [1], 1),
        (1, [None, "level5"], [0], 6),
        (6, [None, "level1"], [1], 5),
        (3, [None, "level3", None], [2], 3),
        (3, [None, "own"], [0], 3),
    ],
)
def test_the_robot_moves_up_after_a_win_and_down_after_losing_to_one(
    robot, bots, winners, suggested
):
    assert next_robot(f"level{robot}", 0, bots, winners, 0)[0] == f"level{suggested}"


def test_no_win_lowers_it_and_no_loss_raises_it():
    levels = [(it, 0) for it in LADDER] + [(LADDER[0], -2), (LADDER[-1], 2)]
    for (robot, beyond), against in product(levels, LADDER):
        won, lost = (next_robot(robot, beyond, [None, against], [it], 0) for it in (0, 1))
        assert lost <= (robot, beyond) <= won


@pytest.mark.parametrize(
    ("robot", "winner", "beyond", "after"),
    [
        ("level8", 0, 0, ("level8", 1)),
        ("level8", 0, 3, ("level8", 3)),
        ("level8", 1, 1, ("level8", 0)),
        ("level8", 1, 0, ("level7", 0)),
        ("level1", 1, -3, ("level1", -3)),
        ("level1", 0, -2, ("level1", -1)),
    ],
)
def test_three_steps_are_counted_past_either_end(robot, winner, beyond, after):
    assert next_robot(robot, beyond, [None, robot], [winner], 0) == after


@pytest.mark.parametrize("level", ["level1", "level4"])
def test_a_player_of_a_fixed_level_settles_at_about_half_the_wins(level):
    assert 0.4 <= settled_share("dice", level, 300) <= 0.6
