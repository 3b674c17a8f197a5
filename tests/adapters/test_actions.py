from contextlib import suppress

import numpy as np
import pytest

import threepigs
from tests.adapters.samples import every_limit, every_size
from tests.games.playouts import listed_moves, random_game
from threepigs import IllegalMove
from threepigs.adapters import decode, encode, mask
from threepigs.adapters.actions import numbering


@every_limit
def test_every_move_of_a_game_has_a_number_that_leads_back_to_it(game):
    states, moves = random_game(game)
    size = mask(threepigs.load(game.name, players=game.players).start()).size
    for state, move in list(zip(states, moves, strict=False))[:: len(moves) // 150 + 1]:
        assert decode(state, encode(state, move)) == move
        assert mask(state).size == size
        assert {decode(state, it) for it in np.flatnonzero(mask(state))} == set(state.actions())
        assert set(listed_moves(state)) <= numbering(game, state.to_move).numbers.keys()


@every_size
def test_no_two_numbers_stand_for_one_move(game):
    for mover in (threepigs.CHANCE, *range(game.players)):
        moves = numbering(game, mover).moves
        assert len(set(map(str, moves))) == len(moves)


@every_size
def test_the_rules_accept_exactly_the_actions_in_the_mask(game):
    one_of_each_phase = {state.phase: state for state in random_game(game)[0] if state.actions()}
    for state in one_of_each_phase.values():
        accepted = np.zeros_like(mask(state))
        for action in range(accepted.size):
            with suppress(IllegalMove):
                state.play(decode(state, action))
                accepted[action] = 1
        assert accepted.tolist() == mask(state).tolist()


@pytest.mark.parametrize("action", [-1, 3, 10**30, 1.0, True, None, "roll", np.array([0, 1])])
def test_what_is_not_an_action_is_refused(action):
    with pytest.raises(IllegalMove, match="An action must be a whole number from 0 to 2, not "):
        decode(threepigs.load("race").start(), action)


@pytest.mark.parametrize("action", [1, np.int8(1), np.uint64(1), np.array(1)])
def test_any_kind_of_integer_is_an_action(action):
    assert str(decode(threepigs.load("race").start(), action)) == "spin"


def test_an_illegal_move_is_refused_with_the_reason_of_the_rules():
    with pytest.raises(IllegalMove, match='"take from 9"'):
        encode(threepigs.load("race").start(), "take from 9")


def test_a_finished_game_has_no_actions():
    end = random_game(threepigs.load("race"))[0][-1]
    assert not mask(end).any()
    with pytest.raises(IllegalMove, match="the game is over"):
        decode(end, 0)
