import pytest

from threepigs.coach.messages import message, odds_of
from threepigs.library.catalogue import BadMessage
from threepigs.library.words import catalogue, say


def test_a_message_may_be_made_of_others():
    tiles = {"material": "wood", "part": "door", "other_material": "straw", "other_part": "roof"}
    assert say("dice", message("stop_for_two", **tiles)) == (
        "Buy now: these dice pay for a wooden door and a straw roof."
    )
    assert say("dice", odds_of("spin_falls", 0.5, material="brick", count=1)) == (
        "The spinner stops on brick, and the house loses 1 tile"
    )


def test_a_name_is_never_read_as_part_of_the_message():
    said = say("race", message("take_from_rival", seat=0), ["[material.straw] {seat}"])
    assert said.startswith("Take from [material.straw] {seat}, who")


def test_lists_name_players_and_other_messages():
    words = catalogue("dice")
    assert words.say("ending.shared", {"seats": (0, 2)}) == "seat 1 and seat 3 share the win!"
    rolled = {"seat": 1, "faces": ["door", "wolf"]}
    assert words.say("event.rolled", rolled, ["Ana", "Ben"]) == "Ben rolls door and wolf."


@pytest.mark.parametrize(
    ("code", "params", "fault"),
    [
        ("no.such", {}, 'no message "no.such"'),
        ("event.turn", {}, "seat"),
        ("event.spun", {"material": "cheese"}, 'no message "material.cheese"'),
    ],
)
def test_what_cannot_be_said_whole_is_an_error(code, params, fault):
    with pytest.raises(BadMessage, match=fault):
        catalogue("dice").say(code, params)
