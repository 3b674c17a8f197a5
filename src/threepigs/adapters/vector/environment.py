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
from threepigs.adapters.vector import observing, stepping
from threepigs.adapters.vector.stepping import GAME, GO_ON, OUTSIDE, OVER, RESET, SETUP, WAIT
from threepigs.adapters.vector.unpacking import state_of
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
_Seen = NDArray[np.float32]
_Flags = NDArray[np.bool_]
_Info = dict[str, Any]


class DiceVector(VectorEnv[Any, Any, Any]):
    def __init__(self, single: Learner, num_envs: int) -> None:
        """`single` is the plain environment, which has checked all the arguments."""
        start = single.position
        assert isinstance(start, DiceState)
        self.num_envs = whole("num_envs", num_envs, 1, MOST_ENVS)
        self.metadata = {**single.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = single.render_mode
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, self.num_envs)
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self._rules, self._opponents = start.game, single.opponents
        self._sizes = len(observe(start, 0)), len(single.action_masks())
        self._games, self._table = np.zeros(self.num_envs, GAME), np.zeros(1, TABLE)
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
        self._masks: Array | None = None

    @property
    def positions(self) -> list[State]:
        return [state_of(self._rules, game) for game in self._games]

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: _Info | None = None
    ) -> tuple[_Seen, _Info]:
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        seeds = self.np_random.integers(2**63, size=self.num_envs)
        native.cached(stepping.seed)(self._table[0], self._games, seeds)
        self._ended[:] = False
        self._advance(np.full(self.num_envs, RESET))
        return self._report()

    def step(self, actions: ArrayLike) -> tuple[_Seen, Array, _Flags, _Flags, _Info]:
        if self._masks is None:
            raise ResetNeeded("No game is in play: call reset() before step().")
        chosen, fresh = self._checked(actions, self.num_envs), self._ended
        # As in the plain one, this step reports a game that ended before the learner's first move.
        is_live = ~fresh & self._in_play()
        is_illegal = is_live & (self._masks[self._every, chosen] == 0)
        self._advance(np.where(fresh, RESET, np.where(is_live & ~is_illegal, chosen, WAIT)))
        is_over = ~fresh & (self._games["phase"] == OVER)
        self._ended = is_illegal | (~fresh & ~self._in_play())
        earned = self._rewards[self._games["winners"] * is_over, self._games["seat"]]
        earned[is_illegal] = loss(self._rules.players)
        seen, info = self._report()
        if is_illegal.any():
            info["illegal"], info["_illegal"] = is_illegal, is_illegal.copy()
        return seen, earned, is_over | is_illegal, self._ended & ~(is_over | is_illegal), info

    def action_masks(self) -> _Flags:
        if self._masks is None:
            raise ResetNeeded("No game is in play: call reset() first.")
        return np.array(self._masks, np.bool_)

    def render(self) -> tuple[Any, ...]:
        return tuple(rendering.render(it, self.render_mode) for it in self.positions)

    def call(self, name: str) -> tuple[Any, ...]:
        """As Gymnasium's own vector environments have, for what a plain one offers."""
        found = getattr(self, "positions" if name == "position" else name)
        return tuple(found() if callable(found) else found)

    get_attr = call

    def _checked(self, actions: ArrayLike, count: int) -> Array:
        given, highest = np.asarray(actions), self._sizes[1] - 1
        is_whole = given.shape == (count,) and given.dtype.kind in "iu"
        if not (is_whole and given.min() >= 0 and given.max() <= highest):
            raise IllegalMove(f"The actions must be {count} whole numbers from 0 to {highest}.")
        return given.astype(np.int64, copy=False)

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
        chosen = self._checked(bot.choose_many(seen, masks.copy()), len(due))
        if not masks[np.arange(len(due)), chosen].all():
            raise IllegalMove("An opponent's choose_many gave an action that its mask rules out.")
        return chosen

    def _observe(self, chosen: Array, seats: Array) -> tuple[_Seen, Array]:
        seen = np.zeros((len(chosen), self._sizes[0]), np.float32)
        masks = np.zeros((len(chosen), self._sizes[1]), np.int8)
        fill_in = native.cached(observing.observe)
        fill_in(self._setup[0], self._games, chosen, seats.astype(np.int64), seen, masks)
        return seen, masks

    def _report(self) -> tuple[_Seen, _Info]:
        seats = self._games["seat"].copy()
        seen, masks = self._observe(self._every, seats)
        is_idle = self._ended | ~self._in_play()
        masks[is_idle], masks[is_idle, 0] = 0, 1
        self._masks, info = masks.copy(), {"seat": seats, "action_mask": masks}
        return seen, info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}


def _by_winners(players: int) -> Array:
    """Each seat's reward, for each set of winners as bits."""
    seats = range(players)
    return np.array(
        [rewards(players, [it for it in seats if bits >> it & 1]) for bits in range(2**players)]
    )
