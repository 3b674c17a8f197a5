import pytest

import threepigs
from tests.games.race.positions import EVERYTHING, position, spun


def victims(level, *rivals):
    state = spun(position("", *rivals), "straw")
    return {threepigs.bot(level, seed).choose(state).seat + 1 for seed in range(20)}


@pytest.mark.parametrize(
    ("rivals", "gentlest", "sharpest"),
    [
        ((f"{EVERYTHING} lane 0", f"{EVERYTHING} on 3"), 3, 2),
        (("straw", f"{EVERYTHING} lane 2"), 2, 3),
        (("straw straw sticks", "straw"), 2, 2),
    ],
)
def test_both_take_from_the_leader_but_easy_spares_a_pig_in_the_lane(rivals, gentlest, sharpest):
    assert victims("easy", *rivals) == {gentlest}
    assert victims("normal", *rivals) == {sharpest}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_seat_is_picked_on(level):
    assert victims(level, "straw", "straw", "straw") == {2, 3, 4}


def test_the_expert_robs_the_pig_about_to_win_and_not_one_with_as_many_pieces_far_from_home():
    assert victims("expert", f"{EVERYTHING} on 13", f"{EVERYTHING} lane 2") == {3}


def test_the_expert_robs_the_likelier_winner_where_normal_counts_pieces():
    # Seat 2 has more pieces, but seat 3 has the bricks, and only one square gives those.
    rivals = ("straw straw sticks sticks", "straw bricks bricks")
    state = spun(position("", *rivals, track="M s t s w t s t s t G s t s t s t s t b"), "straw")
    assert str(threepigs.bot("normal", 0).choose(state)) == "take from 2"
    assert str(threepigs.bot("expert", 0).choose(state)) == "take from 3"
