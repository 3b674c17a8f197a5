import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import threepigs
from tests.games.playouts import play_out
from threepigs.games.dice.tiles import PARTS

games = st.builds(
    lambda **options: threepigs.load("dice", **options),
    players=st.integers(2, 5),
    awards=st.booleans(),
    gentle=st.booleans(),
    empty_stacks=st.integers(1, 6),
    flowerpots=st.fixed_dictionaries(dict.fromkeys(PARTS, st.integers(0, 4))),
)


def test_the_default_options():
    assert threepigs.load("dice").options == {
        "players": 2,
        "awards": False,
        "gentle": False,
        "empty_stacks": 2,
        "spinner": {"straw": 3, "wood": 2, "brick": 1},
        "flowerpots": {"door": 1, "window": 2, "roof": 0},
        "head_start": {},
    }


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 6},
        {"empty_stacks": 0},
        {"empty_stacks": 7},
        {"spinner": {"straw": 101}},
        {"spinner": {"straw": 0, "wood": 0, "brick": 0}},
        {"flowerpots": {"roof": 5}},
        {"flowerpots": {"roof": -1}},
    ],
    ids=str,
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(threepigs.BadOption, match=next(iter(options))):
        threepigs.load("dice", **options)


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(games, st.integers(0, 10**6))
def test_houses_keep_their_shape_and_no_tile_or_flowerpot_appears_from_nowhere(game, seed):
    states, moves = play_out(game, seed)
    events = [it for state, move in zip(states, moves, strict=False) for it in state.step(move)[1]]
    bought = [event for event in events if event["type"] == "bought"]
    blown = sum(event["count"] for event in events if event["type"] == "blown")
    end = states[-1]
    assert len(bought) == blown + sum(len(house) for own in end.houses for house in own)
    for stack in end.stacks:
        pots = [it["pot"] for it in bought if (it["material"], it["part"]) == stack[:2]]
        assert len(pots) + stack.left == 4
        assert sum(pots) + stack.pots == game.flowerpots[stack.part]
        assert 0 <= stack.pots <= stack.left
    for house in {house for state in states for own in state.houses for house in own}:
        assert "door" not in [tile.part for tile in house[1:]]
        assert "roof" not in [tile.part for tile in (house[0], *house[:-1])]
