from tests.games.chase.positions import STRAW_HOUSE, pig, position
from tests.games.dice.positions import after


def test_a_caught_pig_loses_only_its_weakest_piece():
    state = position("fast, at c4, carrying straw bricks", gentle=True)
    assert after(state, "end", "wolf 1").pigs[0] == pig("fast, carrying bricks")


def test_a_caught_pig_with_nothing_just_runs_home():
    assert after(position("fast, at c4", gentle=True), "end", "wolf 1").pigs[0] == pig("fast")


def test_a_beaten_house_loses_only_its_weakest_wall_and_its_place_in_the_order():
    ana = "fast, walls bricks straw sticks straw"
    state = after(position(ana, f"strong, {STRAW_HOUSE}", gentle=True), "end", "huff 6 6")
    assert (state.pigs[0].walls, state.finished) == (("bricks", "sticks", "straw"), (1,))
