"""The vector environment: what Gymnasium asks for, and the moves that only Python can make."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from threepigs.adapters import rendering
from threepigs.adapters.actions import encode
from threepigs.adapters.checks import whole
from threepigs.adapters.episode import loss, rewards
from threepigs.adapters.learner import Learner
from threepigs.adapters.observations import observe
from threepigs.adapters.vector.dice import observing, resetting, stepping
from threepigs.adapters.vector.dice.stepping import GAME, GO_ON, OUTSIDE, OVER, RESET, SETUP, WAIT
from threepigs.adapters.vector.dice.unpacking import state_of
from threepigs.bots.dice import ladder, native
from threepigs.bots.dice.kernel.jit import Array
from threepigs.bots.dice.kernel.network import BRAIN
from threepigs.bots.dice.kernel.position import POSITION
from threepigs.bots.dice.kernel.table import TABLE
from threepigs.bots.dice.layout import pack
from threepigs.bots.dice.pool import weights
from threepigs.engine import IllegalMove, State
from threepigs.games.dice import DiceState

MOST_ENVS = 2**20
_LONGEST_EPISODE = 2**63 - 1
_Seen = NDArray[np.float32]
_Flags = NDArray[np.bool_]
_Info = dict[str, Any]


class Vector(VectorEnv[Any, Any, Any]):
    def __init__(self, single: Learner, num_envs: int, max_episode_steps: int | None) -> None:
        """`single` is the plain environment, which has checked all the other arguments."""
        start = single.position
        assert isinstance(start, DiceState)
        self.num_envs = whole("num_envs", num_envs, 1, MOST_ENVS)
        self._single, self._most_steps = single, _LONGEST_EPISODE
        if max_episode_steps not in (None, -1):  # For `gymnasium.make`, both mean no limit.
            self._most_steps = whole("max_episode_steps", max_episode_steps, 1, _LONGEST_EPISODE)
        self.metadata = {**single.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = single.render_mode
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, self.num_envs)
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self._rules, self._opponents = start.game, single.opponents
        self._sizes = len(observe(start, 0)), len(single.action_masks())
        self._games, self._table = np.zeros(self.num_envs, GAME), np.zeros(1, TABLE)
        # Until a game is given a seed, its luck is the system's.
        self._games["luck"] = self.np_random.integers(2**63, size=self.num_envs)
        self._games["drawn"] = self.np_random.integers(2**32, size=self.num_envs)
        self._brain = np.frombuffer(bytearray(weights().ljust(BRAIN.itemsize, b"\0")), BRAIN).copy()
        levels = [ladder.packed(it) if isinstance(it, str) else OUTSIDE for it in self._opponents]
        self._setup = setup = np.zeros(1, SETUP)
        setup["start"] = np.frombuffer(pack(start), POSITION)
        setup["levels"][0, : start.game.players] = OUTSIDE, *levels
        setup["seat"] = -1 if single.chosen_seat is None else single.chosen_seat
        setup["skip_forced"], setup["max_moves"] = single.skip_forced, single.max_moves
        setup["empty_stacks"] = start.game.empty_stacks
        self._rewards = _by_winners(start.game.players)
        self._every, self._ended = np.arange(self.num_envs), np.zeros(self.num_envs, np.bool_)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._masks: Array | None = None

    @property
    def positions(self) -> list[State]:
        return [state_of(self._rules, game) for game in self._games]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: _Info | None = None
    ) -> tuple[_Seen, _Info]:
        seeds = resetting.seeds(seed, self.num_envs)
        fresh = resetting.mask(options, self.num_envs)
        if self._masks is None and not fresh.all():
            raise ResetNeeded("No game is in play: call reset() with no reset_mask first.")
        seeds[~fresh] = stepping.NO_SEED
        native.cached(stepping.seed)(self._table[0], self._games, seeds)
        self._ended[fresh], self._steps[fresh] = False, 0
        self._advance(np.where(fresh, RESET, WAIT))
        return self._report(fresh)

    def step(self, actions: ArrayLike) -> tuple[_Seen, Array, _Flags, _Flags, _Info]:
        if self._masks is None:
            raise ResetNeeded("No game is in play: call reset() before step().")
        fresh = self._ended | (self._steps >= self._most_steps)
        chosen = self._checked(actions, ~fresh)
        # As in the plain one, this step reports a game that ended before the learner's first move.
        is_live = ~fresh & self._in_play()
        is_illegal = is_live & (self._masks[self._every, chosen] == 0)
        self._advance(np.where(fresh, RESET, np.where(is_live & ~is_illegal, chosen, WAIT)))
        self._steps = np.where(fresh, 0, self._steps + 1)
        # The kernel plays whole turns, so it may finish a game that was cut off on the way.
        is_in_time = self._games["moves"] <= self._setup["max_moves"]
        is_over = ~fresh & (self._games["phase"] == OVER) & is_in_time
        self._ended = is_illegal | (~fresh & ~self._in_play())
        earned = self._rewards[self._games["winners"] * is_over, self._games["seat"]]
        earned[is_illegal] = loss(self._rules)
        seen, info = self._report(np.ones(self.num_envs, np.bool_))
        if is_illegal.any():
            info["illegal"], info["_illegal"] = is_illegal, is_illegal.copy()
        terminated = is_over | is_illegal
        truncated = (self._ended & ~terminated) | (self._steps >= self._most_steps)
        return seen, earned, terminated, truncated, info

    def action_masks(self) -> _Flags:
        if self._masks is None:
            raise ResetNeeded("No game is in play: call reset() first.")
        return np.array(self._masks, np.bool_)

    def render(self) -> tuple[Any, ...]:
        return tuple(rendering.render(it, self.render_mode) for it in self.positions)

    def call(self, name: str) -> tuple[Any, ...]:
        """As Gymnasium's own vector environments have, for what a plain one offers."""
        if name == "position":
            return tuple(self.positions)
        if name in ("action_masks", "render"):
            return tuple(getattr(self, name)())
        if callable(shared := getattr(self._single, name)) or name.startswith("np_random"):
            raise AttributeError(f'For each game\'s {name}, use vectorization_mode="sync".')
        return (shared,) * self.num_envs

    get_attr = call

    def _checked(self, actions: ArrayLike, wanted: _Flags) -> Array:
        """Those that are not wanted may be any number, and come back as 0."""
        given, highest = np.asarray(actions), self._sizes[1] - 1
        if given.shape == wanted.shape and given.dtype.kind in "iu":
            chosen = given.astype(np.int64, copy=False) * wanted
            if chosen.min() >= 0 and chosen.max() <= highest:
                return chosen
        raise IllegalMove(f"The actions must be {len(wanted)} whole numbers from 0 to {highest}.")

    def _in_play(self) -> Array:
        return (self._games["phase"] != OVER) & (self._games["moves"] < self._setup["max_moves"])

    def _advance(self, actions: Array) -> None:
        """Play on until each learner is to move."""
        games, table, setup = self._games, self._table[0], self._setup[0]
        while True:
            native.cached(stepping.step)(table, setup, games, actions)
            later = (games["now"]["turn"] - games["seat"]) % self._rules.players * self._in_play()
            if not later.any():
                break
            actions = np.where(later, GO_ON, WAIT)
            for place, opponent in enumerate(self._opponents, start=1):
                if not (due := np.flatnonzero(later == place)).size:
                    continue
                if isinstance(opponent, str):
                    native.cached(stepping.play_experts)(table, self._brain[0], setup, games, due)
                else:
                    actions[due] = self._ask(opponent, due)
        if self.render_mode == "human":
            self.render()

    def _ask(self, bot: Any, due: Array) -> Array:
        if not hasattr(bot, "choose_many"):
            states = (state_of(self._rules, self._games[number]) for number in due)
            return [encode(state, bot.choose(state)) for state in states]
        seen, masks = self._observe(due, self._games["now"]["turn"][due])
        chosen = self._checked(bot.choose_many(seen, masks.copy()), np.ones(len(due), np.bool_))
        if not masks[np.arange(len(due)), chosen].all():
            raise IllegalMove("An opponent's choose_many gave an action that its mask rules out.")
        return chosen

    def _observe(self, chosen: Array, seats: Array) -> tuple[_Seen, Array]:
        seen = np.zeros((len(chosen), self._sizes[0]), np.float32)
        masks = np.zeros((len(chosen), self._sizes[1]), np.int8)
        fill_in = native.cached(observing.observe)
        fill_in(self._setup[0], self._games, chosen, seats.astype(np.int64), seen, masks)
        return seen, masks

    def _report(self, reported: _Flags) -> tuple[_Seen, _Info]:
        seats = self._games["seat"].copy()
        seen, masks = self._observe(self._every, seats)
        is_idle = self._ended | ~self._in_play()
        masks[is_idle], masks[is_idle, 0] = 0, 1
        self._masks, info = masks.copy(), {"seat": seats, "action_mask": masks}
        return seen, info | {f"_{key}": reported.copy() for key in info}


def _by_winners(players: int) -> Array:
    """Each seat's reward, for each set of winners as bits."""
    seats = range(players)
    return np.array(
        [rewards(players, [it for it in seats if bits >> it & 1]) for bits in range(2**players)]
    )
