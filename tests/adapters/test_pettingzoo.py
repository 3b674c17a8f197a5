import copy
import pickle
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from tests.adapters.samples import NAMES, every_limit
from threepigs import BadOption, IllegalMove
from threepigs.adapters.pettingzoo import env


def play(aec, seed=0, steps=10**6):
    """All that each agent is shown, while they play at random."""
    rng, shown = Random(seed), []
    for agent in aec.agent_iter(steps):
        seen, reward, terminated, truncated, _ = aec.last()
        shown.append((agent, seen["observation"].tobytes(), reward, terminated, truncated))
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        aec.step(None if terminated or truncated else rng.choice(legal))
    return shown


def started(game, seed=1, **options):
    aec = env(game, **options)
    aec.reset(seed=seed)
    return aec


@every_limit
@pytest.mark.filterwarnings("error")
def test_it_passes_pettingzoos_own_tests(game):
    make = partial(env, game.name, **game.options)
    aec = make()
    for seat, agent in enumerate(aec.possible_agents):
        aec.action_space(agent).seed(seat)
    api_test(aec, num_cycles=150)
    seed_test(make, num_cycles=30)


@pytest.mark.parametrize("max_moves", [1, 40])
def test_a_game_at_its_length_is_truncated_with_no_reward(max_moves):
    shown = play(started("dice", players=3, max_moves=max_moves))
    assert [it[2:] for it in shown[-3:]] == [(0, False, True)] * 3
    assert len(shown) - 3 < max_moves


def test_a_truncated_game_keeps_to_the_api():
    api_test(env("race", max_moves=9))


@pytest.mark.parametrize("game", NAMES)
def test_at_the_end_every_agent_is_told_its_reward(game):
    aec = started(game)
    *earlier, first, second = play(aec)
    winners = aec.position.winners()
    assert {it[2:] for it in earlier} == {(0, False, False)}
    for agent, _, *outcome in (first, second):
        won = aec.possible_agents.index(agent) in winners
        is_tie = len(winners) == 2 and not aec.position.game.COOPERATIVE
        assert outcome == [0 if is_tie else 1 if won else -1, True, False]
    assert aec.agents == []


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_made_in_mid_game_goes_on_identically(game, copied):
    aec = started(game, players=3)
    play(aec, steps=12)
    twin = copied(aec)
    assert play(twin, steps=150) == play(aec, steps=150)


def test_a_seed_settles_later_games_too_and_they_differ():
    one, other = started("race", seed=np.int64(5)), started("race", seed=5)
    first = play(one)
    assert play(other) == first
    one.reset()
    other.reset()
    assert play(one) == play(other) != first


@pytest.mark.parametrize(
    ("action", "reason"),
    [(0, 'Action 0 is not legal: "stop" '), (283, "from 0 to 282, not 283"), (None, "not None")],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, reason):
    aec = started("dice")
    with pytest.raises(IllegalMove, match=reason):
        aec.step(action)
    assert play(aec) == play(started("dice"))


def test_only_the_agent_to_move_has_legal_actions():
    aec = started("chase")
    assert [aec.observe(it)["action_mask"].sum() for it in aec.agents] == [0, 3]


def test_it_renders_as_text(capsys):
    aec = started("race", render_mode="ansi")
    assert aec.render() == str(aec.position)
    assert not capsys.readouterr().out
    aec = started("race", render_mode="human")
    opening = aec.position
    aec.step(0)
    assert capsys.readouterr().out == f"{opening}\n\n{aec.position}\n\n"
    render_test(partial(env, "race"))


def test_its_name_carries_the_version():
    assert str(env("dice")) == "threepigs_dice_v0"


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("dyce", {}, 'did you mean "dice"'),
        ("dice", {"award": True}, 'did you mean "awards"'),
        ("dice", {"render_mode": "video"}, 'render_mode must be "ansi", "human", "rgb_array" or'),
    ],
)
def test_a_bad_setting_is_refused(game, options, reason):
    with pytest.raises(BadOption, match=reason):
        env(game, **options)


@pytest.mark.parametrize(("name", "choices"), [("dice", True), ("race", False)])
def test_skipping_forced_moves_leaves_only_choices_or_the_result(name, choices):
    aec, asked, earned = env(name, skip_forced=True), 0, []
    aec.reset(seed=1)
    for agent in aec.agent_iter():
        seen, reward, ended, _, _ = aec.last()
        assert ended or seen["action_mask"].sum() > 1
        asked, earned = asked + (not ended), earned + [reward] * ended
        aec.step(None if ended else aec.action_space(agent).sample(seen["action_mask"]))
    assert (bool(asked), len(earned), sum(earned)) == (choices, 2, 0)
