from itertools import product

import numpy as np
import pytest

import threepigs
from threepigs.adapters import decode, encode, observe, observe_parts
from threepigs.adapters.encodings import dice
from threepigs.games.dice.rolling import IN_HAND, throws
from threepigs.games.dice.tiles import MATERIALS, PARTS, PRICE

NO_POTS = {"door": 0, "window": 0}
NOTHING_TO_BUY = ("roll", "dice wolf door window roof roof", "stop")
TWO_WOLVES = ("roll", "dice wolf wolf door door door")


def after(state, *moves):
    for move in moves:
        state = state.play(decode(state, encode(state, move)))
    return state


def buying(material, part, place):
    other = "door" if part == "window" else "window"
    faces = ["wolf", other, "roof" if part != "roof" else "door", part, part]
    faces[5 - PRICE[material] :] = [part] * PRICE[material]
    return "roll", "dice " + " ".join(faces), "stop", f"buy {material} {part} {place}"


def test_the_limits_follow_from_the_tiles():
    stacks = threepigs.load("dice").start().stacks
    roofs = sum(stack.left for stack in stacks if stack.part == "roof")
    tiles = sum(stack.left for stack in stacks)
    points = sum(stack.left * PRICE[stack.material] for stack in stacks)
    assert (tiles - roofs, points + tiles + roofs) == (dice.MOST_HOUSES, dice.MOST_POINTS)


def test_one_player_can_start_all_24_houses_and_roof_the_last():
    state = threepigs.load("dice", empty_stacks=6, flowerpots=NO_POTS).start()
    tiles = list(product(reversed(MATERIALS), ("door", "window"), range(4)))
    for material, part, _ in tiles[:-1]:
        state = after(state, *buying(material, part, "new"), *NOTHING_TO_BUY)
    state = after(state, "roll", "dice wolf window window roof roof", "stop")
    state = after(state, "buy straw window new", "buy straw roof house 24")
    assert state.is_over
    assert observe_parts(state, 1)["houses"][1, 23].tolist() == [[0, 0.25, 1, 0], [0] * 4, [0] * 4]


def test_the_fullest_house_just_fits():
    everywhere = dict.fromkeys(PARTS, 4)
    state = threepigs.load("dice", empty_stacks=6, flowerpots=everywhere).start()
    state = after(state, *buying("brick", "door", "new"), *NOTHING_TO_BUY)
    for part in ["window"] * 4 + ["roof"]:
        state = after(state, *buying("brick", part, "house 1"), *NOTHING_TO_BUY)
    assert observe_parts(state, 0)["houses"][0, 0, 2].tolist() == [1, 1, 1, 1]


def test_every_throw_has_a_number():
    assert {move for move, _ in throws(IN_HAND)} <= set(dice.ENCODING.outcomes)


@pytest.mark.parametrize(
    ("action", "move"),
    [
        (0, "stop"),
        (0b01101, "reroll 1 3 4"),
        (32, "roll"),
        (33, "done"),
        (34, "buy straw door new"),
        (34 + 25 * 5 + 2, "buy wood roof house 2"),
        (259, "blow 2 house 1"),
        (259 + 24 + 23, "blow 3 house 24"),
    ],
)
def test_actions_are_numbered_as_the_manual_says(action, move):
    state = threepigs.load("dice", players=3, flowerpots=NO_POTS).start()
    assert str(decode(state, action)) == move


def test_the_same_situation_is_the_same_numbers_from_any_seat():
    start = threepigs.load("dice", players=3, flowerpots=NO_POTS).start()
    moves = (*buying("wood", "door", "new"), *TWO_WOLVES)
    one, other = after(start, *moves), after(start, *NOTHING_TO_BUY, *moves)
    assert encode(one, "blow 1 house 1") == encode(other, "blow 2 house 1") == 259 + 24
    one, other = after(one, "blow 1 house 1"), after(other, "blow 2 house 1")
    assert np.array_equal(observe(one, 1), observe(other, 2))
    assert not np.array_equal(observe(one, 1), observe(other, 1))


def test_a_head_start_is_refused_since_it_would_not_fit():
    with pytest.raises(threepigs.BadOption, match="no room for a head_start"):
        observe(threepigs.load("dice", head_start={"1": 1}).start(), 0)
