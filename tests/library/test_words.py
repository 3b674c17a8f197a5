from threepigs.coach.messages import message, odds_of
from threepigs.library.words import say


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
