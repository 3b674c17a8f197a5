"""The kernel's vector environment, held to the plain one."""

import sys
from collections import deque
from functools import partial

import gymnasium
import numpy as np
import pytest

import threepigs
from tests.adapters.test_gymnasium import make
from tests.bots.dice.kernel.logs import notation
from threepigs import IllegalMove
from threepigs.adapters import mask, observe
from threepigs.adapters.vector.dice.stepping import OVER
from threepigs.bots.dice.kernel.table import LOGGED
from threepigs.games.dice import DiceState

ID = "threepigs.adapters.gymnasium:threepigs/Dice-v0"
HOUSE_RULES = {"awards": True, "gentle": True, "spinner": {"wood": 0}, "flowerpots": {"roof": 2}}


def make_vec(count, **options):
    return gymnasium.make_vec(ID, count, vectorization_mode="vector_entry_point", **options)


def at_random(masks, rng):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


class Script:
    """The kernel's dice and opponents, for the plain environment to meet in its turn."""

    def __init__(self, many):
        self.many, self.moves, self.read = many, deque(), 0

    def catch_up(self):
        table = self.many._table[0]
        assert table["moves"] - self.read <= LOGGED
        lines = (table["log"][it % LOGGED] for it in range(self.read, table["moves"]))
        self.moves.extend(notation(kind, move) for kind, move, _ in lines)
        self.read = table["moves"]

    def choose(self, state):
        return state.game.parse(self.moves[0])


def test_the_vector_environment_is_the_plain_one_many_times_over(monkeypatch):
    """One test, so that only one process waits for Numba."""
    for options in (
        {"opponents": "random"},
        {"opponents": "normal", "skip_forced": True, "seat": 1},
        {"opponents": "level7", "empty_stacks": 6},
        {"opponents": ["easy", threepigs.bot("normal", 1)], "players": 3, **HOUSE_RULES},
    ):
        with monkeypatch.context() as patch:
            _play_alike(options, patch)
    _see_alike_at_the_largest_table()
    _play_itself()
    _refuse_and_cut_off()
    _end_no_game_past_the_cut_off()
    for mode in ("sync", "vector_entry_point"):
        vector = partial(gymnasium.make_vec, ID, 4, vectorization_mode=mode)
        _seed_each_game(vector)
        _reset_some_games(vector)
        _limit_the_steps(vector)
        _refuse_a_bad_reset(vector)


def _play_alike(options, patch):
    many, rng, play = make_vec(1, **options), np.random.default_rng(1), DiceState.play
    script, ours = Script(many), many.reset(seed=1)
    kernels_turn = True

    def as_the_kernel_did(state, move):
        if not kernels_turn:
            assert str(move) == script.moves.popleft()
        return play(state, move)

    patch.setattr(DiceState, "draw", lambda state, _: script.choose(state))
    patch.setattr(DiceState, "play", as_the_kernel_did)
    for _ in range(12):
        script.read, kernels_turn, is_over = 0, False, False
        script.catch_up()
        plain = make("dice", **options | {"opponents": script, "seat": ours[-1]["seat"][0]})
        theirs = plain.reset()
        while True:
            assert not script.moves
            for one, other in zip(ours[:-1], theirs[:-1], strict=True):
                assert np.array_equal(one[0], other)
            assert np.array_equal(ours[-1]["action_mask"][0], theirs[-1]["action_mask"])
            kernels_turn, actions = True, at_random(ours[-1]["action_mask"], rng)
            ours, kernels_turn = many.step(actions), False
            if is_over:
                break
            script.catch_up()
            theirs = plain.step(actions[0])
            is_over = theirs[2]
        assert (ours[1][0], ours[2][0], ours[3][0]) == (0, False, False)
        ours = ours[0], ours[-1]


def _see_alike_at_the_largest_table():
    many, rng = make_vec(16, players=5, skip_forced=True, **HOUSE_RULES), np.random.default_rng(1)
    first, info = many.reset(seed=2)
    for _ in range(120):
        seen, _, ended, _, info = many.step(at_random(info["action_mask"], rng))
        assert seen in many.observation_space
        for number, state in enumerate(many.positions):
            assert np.array_equal(seen[number], observe(state, info["seat"][number]))
            if not ended[number]:
                assert np.array_equal(info["action_mask"][number], mask(state))
                assert len(state.actions()) > 1
    assert len({row.tobytes() for row in first}) == 16
    assert np.array_equal(many.reset(seed=2)[0], first)


def _play_itself():
    class Policy:
        def choose(self, state):
            raise AssertionError("It should be asked about many at once.")

        def choose_many(self, seen, masks):
            assert (seen[:, 0] == 1).all()
            return at_random(masks, rng)

    rng, policy = np.random.default_rng(1), Policy()
    many, earned = make_vec(256, opponents=policy, skip_forced=True), []
    seen, info = many.reset(seed=1)
    while len(earned) < 4000:
        seen, rewards, ended, _, info = many.step(
            policy.choose_many(np.ones_like(seen), info["action_mask"])
        )
        earned += list(rewards[ended])
    assert abs(np.mean(earned)) < 0.05 < 0.8 < np.mean(np.abs(earned))


def _refuse_and_cut_off():
    many = make_vec(2, seat=0, max_moves=12, render_mode="rgb_array")
    with pytest.raises(gymnasium.error.ResetNeeded):
        many.step([32, 32])
    many.reset(seed=1)
    for actions in ([32], [32, 283], [-1, 32], [32.0, 32.0]):
        with pytest.raises(IllegalMove, match="2 whole numbers from 0 to 282"):
            many.step(actions)
    _, rewards, ended, _, info = many.step([32, 33])
    assert (list(rewards), list(ended), list(info["illegal"])) == ([0, -1], [0, 1], [0, 1])
    assert list(np.flatnonzero(many.call("action_masks")[1])) == [0]
    assert np.shape(many.render()) == (2, 640, 640, 3)
    cut_off = ended = [False]
    while not (cut_off[0] or ended[0]):
        _, rewards, ended, cut_off, info = many.step(info["action_mask"].argmax(axis=1))
    assert (rewards[0], ended[0]) == (0, False)


def _end_no_game_past_the_cut_off():
    many, rng = make_vec(256, max_moves=60, empty_stacks=1), np.random.default_rng(1)
    info, too_late = many.reset(seed=1)[1], 0
    for _ in range(100):
        _, rewards, ended, cut_off, info = many.step(at_random(info["action_mask"], rng))
        is_past = many._games["moves"] > 60
        assert cut_off[is_past].all()
        assert not np.any([ended[is_past], rewards[is_past]])
        too_late += (many._games["phase"][is_past] == OVER).sum()
    assert too_late


def _played(many, steps=40, **arguments):
    """For each game, all that it shows when the first legal action is always taken."""
    seen, info = many.reset(**arguments)
    shown = [seen]
    for _ in range(steps):
        seen, *_, info = many.step(info["action_mask"].argmax(axis=1))
        shown.append(seen)
    return [game.tobytes() for game in np.stack(shown, axis=1)]


def _seed_each_game(vector):
    many = vector()
    assert len({*_played(many), *_played(vector())}) == 8
    counted = _played(many, seed=7)
    then = _played(many)
    assert len({*counted, *then}) == 8
    assert _played(many, seed=[7, 7, 7, 7]) == [counted[0]] * 4
    assert _played(many, seed=[7, 8, 9, 10]) == counted
    assert _played(many, seed=[None, 7, None, 2**80])[:3] == [then[0], counted[0], then[2]]
    assert many.get_attr("observation_space") == (many.single_observation_space,) * 4


def _reset_some_games(vector):
    many, twin, chosen = vector(), vector(), np.array([True, False, False, True])
    first = twin.reset(seed=5)[0]
    assert _played(many, 9, seed=1) == _played(twin, 9, seed=1)
    before = many.get_attr("position")
    seen, info = many.reset(seed=5, options={"reset_mask": chosen})
    assert np.array_equal(seen[chosen], first[chosen])
    assert many.get_attr("position")[1:3] == before[1:3]
    assert np.array_equal(info["_action_mask"], chosen)
    for _ in range(40):
        ours, theirs = (it.step(np.argmax(it.call("action_masks"), axis=1)) for it in (many, twin))
        assert np.array_equal(ours[0][~chosen], theirs[0][~chosen])


def _limit_the_steps(vector):
    many, cut_at = vector(max_episode_steps=3, disable_env_checker=True), []
    many.reset(seed=1)
    truncated = np.zeros(4, bool)
    for step in range(1, 9):
        actions = np.where(truncated, -1, np.argmax(many.call("action_masks"), axis=1))
        _, rewards, ended, truncated, _ = many.step(actions)
        assert not np.any([rewards, ended])
        cut_at += [(step, game) for game in np.flatnonzero(truncated)]
        if step == 1:
            many.reset(options={"reset_mask": np.arange(4) == 3})
    assert cut_at == [(3, 0), (3, 1), (3, 2), (4, 3), (7, 0), (7, 1), (7, 2), (8, 3)]


def _refuse_a_bad_reset(vector):
    many = vector()
    many.reset()
    for arguments, error in (
        ({"seed": [1, 2]}, ValueError),
        ({"seed": -1}, gymnasium.error.Error),
        ({"options": {"reset_mask": [True] * 4}}, TypeError),
        ({"options": {"reset_mask": np.zeros(4, bool)}}, ValueError),
    ):
        # Older versions of Gymnasium check these with `assert`.
        with pytest.raises((error, AssertionError)):
            many.reset(**arguments)


def test_without_numba_it_is_made_of_plain_ones_and_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    with pytest.warns(UserWarning, match='extra "fast"'):
        many = make_vec(2, players=3, max_episode_steps=1)
    seen, info = many.reset(seed=1)
    assert seen.shape == (2, 992)
    assert many.step(info["action_mask"].argmax(axis=1))[3].all()
