import copy
import pickle
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment

import threepigs
from tests.adapters.samples import (
    EXAMPLES,
    EXTREMES,
    HOUSE_RULES,
    every_size,
    every_size_and_extreme,
)
from tests.games.playouts import label, random_game
from threepigs.adapters import encode, observe, observe_parts, openspiel
from threepigs.adapters.flat_options import flattened

EXAMPLE = EXAMPLES / "openspiel_mcts.py"


def load(game, **parameters):
    return pyspiel.load_game(f"threepigs_{game.name}", flattened(game) | parameters)


def after(game, count, **parameters):
    """The state after so many moves of the game's shared random playout."""
    state = load(game, **parameters).new_initial_state()
    for move in random_game(game)[1][:count]:
        state.apply_action(encode(state.position, move))
    return state


@every_size_and_extreme
def test_it_passes_openspiels_own_test(game):
    pyspiel.random_sim_test(load(game, max_moves=1000), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("game", EXTREMES, ids=label)
def test_it_offers_the_moves_and_odds_of_the_rules(game):
    state = load(game).new_initial_state()
    for position, move in list(zip(*random_game(game), strict=False))[:150]:
        assert state.position == position
        if state.is_chance_node():
            offered = {state.action_to_string(it): odds for it, odds in state.chance_outcomes()}
            assert offered == {str(it): odds for it, odds in position.chances()}
        else:
            assert state.current_player() == position.to_move
            offered = set(map(state.action_to_string, state.legal_actions()))
            assert offered == set(map(str, position.actions()))
        state.apply_action(encode(position, move))


def test_every_option_survives_a_game_string():
    for game in (*HOUSE_RULES, *EXTREMES):
        assert pyspiel.load_game(str(load(game))).new_initial_state().position.game == game


@every_size
def test_a_parameter_left_out_has_its_default_for_that_many_players(game):
    loaded = pyspiel.load_game(f"threepigs_{game.name}(players={game.players})")
    assert loaded.new_initial_state().position.game == game


@pytest.mark.parametrize(
    ("parameter", "reason"),
    [("players=6", "from 2 to 5"), ("players=-1", "from 2 to 5"), ("empty_stacks=0", "1 to 6")],
)
def test_a_bad_parameter_is_refused(parameter, reason):
    with pytest.raises(threepigs.BadOption, match=reason):
        pyspiel.load_game(f"threepigs_dice({parameter})")


def test_a_game_at_its_length_ends_in_a_draw():
    race = threepigs.load("race")
    assert not after(race, 9, max_moves=10).is_terminal()
    state = after(race, 10, max_moves=10)
    assert (state.is_terminal(), state.returns(), state.legal_actions()) == (True, [0, 0], [])
    with pytest.raises(threepigs.IllegalMove, match="reached max_moves"):
        state.apply_action(0)
    assert load(race, max_moves=10).max_game_length() == 10
    pyspiel.random_sim_test(load(race, max_moves=9), num_sims=2, serialize=True, verbose=False)


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = after(threepigs.load("race"), 0)
    with pytest.raises(threepigs.IllegalMove, match='Action 1 is not legal: "spin" '):
        state.apply_action(1)
    assert (state.history(), state.legal_actions()) == ([], [0])


def test_a_clone_shares_the_position_until_it_moves():
    state = after(EXTREMES[0], 50)
    clone, position = state.clone(), state.position
    assert clone.position is position
    clone.apply_action(clone.legal_actions()[0])
    assert state.position is position != clone.position


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_games_and_states_can_be_pickled_and_copied(copied):
    game = EXTREMES[0]
    assert copied(load(game)).new_initial_state().position == game.start()
    twin = copied(after(game, 50, max_moves=51))
    twin.apply_action(encode(twin.position, random_game(game)[1][50]))
    assert twin.history() == after(game, 51).history()
    assert (twin.position, twin.is_terminal()) == (random_game(game)[0][51], True)


@pytest.mark.parametrize("game", EXTREMES, ids=label)
def test_its_tensors_are_the_shared_observations(game):
    state = after(game, 40)
    assert state.observation_tensor(1) == observe(state.position, 1).tolist()
    assert state.information_state_string(1) == state.history_str()
    observer = observation.make_observation(load(game))
    observer.set_from(state, 1)
    np.testing.assert_equal(observer.dict, observe_parts(state.position, 1))


def test_openspiels_learning_environment_takes_it():
    env = rl_environment.Environment("threepigs_race", players=3)
    env.seed(1)
    step = env.reset()
    while not step.last():
        step = env.step(step.observations["legal_actions"][step.current_player()][:1])
    assert sorted(step.rewards) == [-0.5, -0.5, 1]


def test_a_wrapped_bot_chooses_as_it_would_have():
    game = EXTREMES[0]
    count = next(n for n, state in enumerate(random_game(game)[0]) if len(state.actions()) > 9)
    state = after(game, count)
    chosen = encode(state.position, threepigs.bot("random", seed=3).choose(state.position))
    assert openspiel.bot("random", seed=3).step(state) == chosen
    assert openspiel.bot(threepigs.bot("random", seed=3)).step(state) == chosen


def test_wrapped_bots_play_in_openspiels_own_loop():
    state = pyspiel.load_game("threepigs_dice").new_initial_state()
    rewards = pyspiel.evaluate_bots(state, [openspiel.bot("easy", 1), openspiel.bot("easy", 2)], 1)
    assert state.position.is_over
    assert rewards == state.returns()


def test_a_bot_refuses_a_game_that_is_not_ours():
    with pytest.raises(ValueError, match="cannot play tic_tac_toe"):
        openspiel.bot("easy").step(pyspiel.load_game("tic_tac_toe").new_initial_state())


def test_the_mcts_example_plays_and_python_exits_cleanly():
    command = [sys.executable, EXAMPLE, "race", "--players=3", "--games=1", "--simulations=3"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("MCTS as player 0 gets ")
