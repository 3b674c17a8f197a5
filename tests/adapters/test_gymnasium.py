import copy
import pickle
from random import Random
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tests.adapters.samples import every_limit, every_size
from threepigs import BadOption, IllegalMove, bots
from threepigs.adapters import mask, observe


def make(game, **options):
    return gymnasium.make(f"threepigs.adapters.gymnasium:threepigs/{game.title()}-v0", **options)


def play(env, seed=0):
    """Each step to the end of the game, at random."""
    rng, steps = Random(seed), []
    while not steps or not any(steps[-1][2:]):
        seen, *outcome, info = env.step(rng.choice(np.flatnonzero(env.action_masks()).tolist()))
        assert info["action_mask"].tolist() == env.action_masks().tolist()
        steps.append((seen.tobytes(), *outcome))
    return steps


@every_limit
@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_own_checks(game):
    check_env(make(game.name, **game.options))


@every_size
def test_the_learner_plays_its_own_seat_and_is_rewarded_at_the_end(game):
    seat = game.players - 1
    env = make(game.name, seat=seat, opponents="random", **game.options)
    seen, info = env.reset(seed=1)
    assert env.position.to_move == info["seat"] == seat
    assert np.array_equal(seen, observe(env.position, seat))
    assert np.array_equal(env.action_masks(), mask(env.position))
    *earlier, (_, reward, terminated, truncated) = play(env)
    assert {step[1:] for step in earlier} == {(0, False, False)}
    assert (reward >= 0, terminated, truncated) == (seat in env.position.winners(), True, False)


def test_with_no_seat_chosen_each_game_draws_one():
    env = make("race", players=3)
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}


def test_opponents_sit_in_the_order_of_play_after_the_learner(monkeypatch):
    seated = set()

    class Spy:
        def __init__(self, level, seed):
            self.level = level

        def choose(self, state):
            seated.add((state.to_move, self.level))
            return state.actions()[0]

    monkeypatch.setattr(bots, "bot", Spy)
    env = make("race", players=3, seat=1, opponents=["normal", "random"])
    env.reset(seed=1)
    play(env)
    assert seated == {(2, "normal"), (0, "random")}


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_identically_with_its_bots(copied):
    env = make("dice", opponents="random")
    env.reset(seed=1)
    twin = copied(env)
    assert play(twin) == play(env)


def test_an_illegal_action_forfeits_the_game():
    env = make("dice", players=3)
    env.reset(seed=1)
    _, *outcome, info = env.step(0)
    assert outcome == [-0.5, True, False]
    assert info["illegal"].startswith('Action 0 is not legal: "stop" ')
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(32)


def test_a_number_outside_the_action_space_is_an_error_and_changes_nothing():
    env = make("race")
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    with pytest.raises(IllegalMove, match="from 0 to 2, not 3"):
        env.step(3)
    assert play(env) == play(twin)


def test_a_step_before_the_first_reset_is_refused():
    with pytest.raises(gymnasium.error.ResetNeeded):
        make("race").step(0)


@pytest.mark.parametrize("max_moves", [1, 30])
def test_a_game_at_its_length_is_truncated_with_no_reward(max_moves):
    env = make("dice", max_moves=max_moves)
    env.reset(seed=1)
    assert play(env)[-1][1:] == (0, False, True)


def test_a_game_that_ends_before_the_learners_first_move_is_reported_by_one_step(monkeypatch):
    # Four players in a row build a straw house, which empties its stacks.
    monkeypatch.setattr(
        "threepigs.games.dice.DiceState.draw",
        lambda state, rng: state.game.parse("dice wolf door door roof roof"),
    )
    env = make("dice", players=5, seat=4, empty_stacks=1, flowerpots={"door": 0, "window": 0})
    builder = SimpleNamespace(choose=lambda state: state.actions()[-(state.phase == "keep")])
    monkeypatch.setattr(bots, "bot", lambda level, seed: builder)
    seen, info = env.reset(seed=1)
    assert env.position.is_over
    assert np.flatnonzero(info["action_mask"]).tolist() == [0]
    assert play(env) == [(seen.tobytes(), -0.25, True, False)]


def test_it_runs_as_a_vector_of_environments():
    envs = gymnasium.make_vec("threepigs.adapters.gymnasium:threepigs/Race-v0", 2, players=3)
    _, info = envs.reset(seed=1)
    rewards = set()
    for _ in range(200):
        _, reward, _, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        assert "illegal" not in info
        rewards.update(reward)
    assert rewards == {-0.5, 0, 1}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seat": 2}, "seat must be a whole number from 0 to 1, not 2"),
        ({"opponents": "norml"}, 'did you mean "normal"'),
        ({"opponents": ["easy", "easy"]}, "one bot or a list of 1, not a list of 2"),
        ({"opponents": None}, "an object with a choose method, not None"),
        ({"opponents": Random}, "not the class Random itself"),
        ({"skip_forced": 1}, "true or false"),
        ({"player": 3}, 'did you mean "players"'),
    ],
)
def test_a_bad_setting_is_refused(options, reason):
    with pytest.raises(BadOption, match=reason):
        make("dice", **options)


def test_any_object_that_chooses_can_be_an_opponent():
    class Watcher:
        seats = set()  # noqa: RUF012

        def choose(self, state):
            self.seats.add(state.to_move)
            return state.actions()[-1]

    env = make("dice", players=3, seat=0, opponents=[Watcher(), "easy"])
    env.reset(seed=1)
    play(env)
    assert Watcher.seats == {1}


@every_size
def test_skipping_forced_moves_leaves_only_choices(game):
    env, rng = make(game.name, skip_forced=True, **game.options), Random(1)
    _, info = env.reset(seed=1)
    ended = False
    while not ended:
        assert info["action_mask"].sum() > 1 or env.position.is_over
        _, reward, ended, _, info = env.step(rng.choice(np.flatnonzero(info["action_mask"])))
    assert reward or len(env.position.winners()) == game.players


@pytest.mark.parametrize("name", ["dice", "race", "chase"])
def test_a_game_can_be_filmed(name):
    env = gymnasium.wrappers.RenderCollection(make(name, render_mode="rgb_array", max_moves=60))
    _, info = env.reset(seed=1)
    for _ in range(4):
        info = env.step(np.flatnonzero(info["action_mask"])[-1])[-1]
    frames = np.array(env.render())
    assert (frames.shape, frames.dtype) == ((5, 640, 640, 3), np.uint8)
    assert (frames[0] != frames[-1]).any()
    # The headline's letters, which are the only ink in that band.
    assert (frames[0, 15:35, 20:200].max(axis=2) < 100).any()
