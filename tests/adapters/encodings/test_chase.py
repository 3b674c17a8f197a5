import pytest

import threepigs
from tests.adapters.samples import NOT_IN_V0
from threepigs.adapters import decode, observe_parts
from threepigs.adapters.encodings.chase import MOST
from threepigs.games.chase import ChaseGame


def test_each_option_is_divided_by_its_highest_value():
    unseen = ("players", "head_start", *NOT_IN_V0["chase"])
    observed = [it for it in ChaseGame.OPTIONS if it.name not in unseen]
    assert {it.name: it.high for it in observed} == MOST


@pytest.mark.parametrize(
    ("action", "move"),
    [
        (0, "end"),
        (1, "pick strong"),
        (4, "build straw"),
        (9, "drop bricks"),
        (10, "step a4"),
        (10 + 4, "step b3"),
        (47 + 36, "gather g4"),
    ],
)
def test_actions_are_numbered_as_the_manual_says(action, move):
    assert str(decode(threepigs.load("chase").start(), action)) == move


def test_pigs_are_listed_from_the_observer_on_a_board_that_does_not_turn():
    state = threepigs.load("chase", players=3).start().play("pick fast")
    seen = observe_parts(state, 2)
    assert seen["pigs"].tolist() == [[0, 0, 1], [0, 0, 0], [0, 0, 0]]
    assert seen["turn"].tolist() == [0, 0, 1]
    assert seen["homes"].argmax(axis=1).tolist() == [2, 0, 1]
    assert seen["spaces"].argmax(axis=1).tolist() == [33, 0, 21]
