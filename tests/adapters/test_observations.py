from dataclasses import fields, replace

import numpy as np
import pytest

import threepigs
from tests.adapters.samples import EXTREMES, HOUSE_RULES, NAMES, as_in_v0, every_limit
from tests.games.playouts import label, random_game
from threepigs.adapters import observe, observe_parts

UNSEEN = {"race": {"die", "spinner"}}
"""What is only there to be drawn. The race's spinner matters, and is seen, while a player takes."""


def gist(value):
    """A field without the order of a house's tiles or a pig's pieces, which no rule looks at."""
    if hasattr(value, "has_roof"):
        pots = sorted(tile.material for tile in value if tile.pot)
        return sorted(tile[:2] for tile in value), pots
    if hasattr(value, "kind") and hasattr(value, "walls"):
        return value.kind, value.space, sorted(value.load), sorted(value.walls)
    return [gist(item) for item in value] if type(value) is tuple else value


@every_limit
def test_observations_keep_their_shape_and_bounds_whatever_the_options(game):
    shape = observe(threepigs.load(game.name, players=game.players).start(), 0).shape
    states = random_game(game)[0]
    for number, state in enumerate(states[:: -(len(states) // 150 + 1)]):
        seen = observe(state, number % game.players)
        assert (seen.shape, seen.dtype) == (shape, np.float32)
        assert 0 <= seen.min() < seen.max() <= 1


@pytest.mark.parametrize("game", EXTREMES, ids=label)
def test_a_change_to_any_field_of_a_position_shows(game):
    states = random_game(as_in_v0(game))[0]
    for name in {field.name for field in fields(states[0])} - UNSEEN.get(game.name, set()):
        values = [getattr(state, name) for state in states]
        for state, before in zip(states[1:], values, strict=False):
            if gist(getattr(state, name)) != gist(before):
                other = replace(state, **{name: before})
                assert (observe(state, 1) != observe(other, 1)).any(), name


def test_a_change_to_any_option_shows():
    games = {*map(threepigs.load, NAMES), *HOUSE_RULES, threepigs.load("race", track="MstbwwwG")}
    games = set(map(as_in_v0, games))
    # Equal weights spin alike, however heavy they are.
    games.remove(threepigs.load("race", spinner={"straw": 100, "sticks": 100, "bricks": 100}))
    assert len({observe(game.start(), 0).tobytes() for game in games}) == len(games)


@pytest.mark.parametrize("game", EXTREMES, ids=label)
def test_the_parts_end_to_end_are_the_observation(game):
    state = random_game(game)[0][-10]
    flat = [number for part in observe_parts(state, 1).values() for number in part.flat]
    assert flat == observe(state, 1).tolist()


@pytest.mark.parametrize("seat", [-1, 2, None])
def test_only_a_seat_in_the_game_can_observe(seat):
    with pytest.raises(threepigs.BadOption, match="seat must be a whole number from 0 to 1"):
        observe(threepigs.load("dice").start(), seat)
