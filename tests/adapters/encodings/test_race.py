import pytest

import threepigs
from threepigs.adapters import encode, observe_parts
from threepigs.adapters.encodings.race import LONGEST_TRACK


def test_no_track_is_longer_than_the_observation():
    track = "MstbG".ljust(LONGEST_TRACK, "w")
    squares = observe_parts(threepigs.load("race", track=track).start(), 0)["track"]
    assert squares.sum(axis=0).tolist() == [1, 1, 1, 1, LONGEST_TRACK - 5, 1]
    with pytest.raises(threepigs.BadOption):
        threepigs.load("race", track=track + "w")


def test_a_player_who_takes_sees_the_material_and_counts_seats_from_their_own():
    state = threepigs.load("race", players=3).start()
    for move in ("roll", "die 2", "roll", "die 4", "spin", "spinner sticks"):
        state = state.play(move)
    seen = observe_parts(state, 1)
    assert seen["turn"].tolist() == [1, 0, 0]
    assert seen["taking"].tolist() == [0, 1, 0]
    assert seen["places"].argmax(axis=1).tolist() == [4, 0, 2]
    assert seen["pieces"].tolist() == [[0, 0, 0], [0, 0, 0], [0, 0.5, 0]]
    assert encode(state, "take from 1") == 3
