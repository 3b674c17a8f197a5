"""Every game as a PettingZoo AEC environment. `env` is the public name."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from threepigs.adapters import rendering
from threepigs.adapters.actions import action_count, mask
from threepigs.adapters.encodings import VERSION
from threepigs.adapters.episode import MAX_MOVES, Episode
from threepigs.adapters.extras import needs_extra
from threepigs.adapters.observations import observe
from threepigs.engine import Game, State
from threepigs.engine.options import Flag
from threepigs.games import load

with needs_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper

__all__ = ["env"]


def env(
    game: str,
    *,
    render_mode: str | None = None,
    max_moves: int = MAX_MOVES,
    skip_forced: bool = False,
    **options: object,
) -> AECEnv:
    """The game of that name, with the options of `threepigs.load`. Raises `BadOption`."""
    return OrderEnforcingWrapper(_Env(load(game, **options), skip_forced, render_mode, max_moves))


class _Env(AECEnv):  # type: ignore[misc]
    def __init__(
        self, game: Game, skip_forced: bool, render_mode: str | None, max_moves: int
    ) -> None:
        super().__init__()
        self.metadata = {
            "name": f"threepigs_{game.name}_v{VERSION}",
            "render_modes": list(rendering.RENDER_MODES),
            "render_fps": rendering.FRAMES_A_SECOND,
            "is_parallelizable": False,
        }
        self.render_mode = rendering.checked_mode(render_mode)
        self._opening = self._episode = Episode.of(game, max_moves)
        self._rng, self._skip_forced = Random(), Flag("skip_forced").check(skip_forced)
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        shape, actions = self.state().shape, action_count(game)
        self.state_space = spaces.Box(0, 1, shape, np.float32)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def position(self) -> State:
        return self._episode.position

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(index(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on_from(self._opening)

    def step(self, action: SupportsIndex) -> None:
        if self._episode.to_move is None:
            self._was_dead_step(action)
        else:
            self._go_on_from(self._episode.act(action))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat, allowed = self.possible_agents.index(agent), mask(self.position)
        if seat != self._episode.to_move:
            allowed.fill(0)
        return {"observation": observe(self.position, seat), "action_mask": allowed}

    def state(self) -> NDArray[np.float32]:
        """Nothing is hidden, so the first seat's view is the whole of it."""
        return observe(self.position, 0)

    def render(self) -> Any:
        return rendering.render(self.position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    def _go_on_from(self, episode: Episode) -> None:
        self._episode = episode = episode.after_chance(self._rng, self._skip_forced)
        self.terminations = dict.fromkeys(self.agents, episode.position.is_over)
        self.truncations = dict.fromkeys(self.agents, episode.is_cut_off)
        self.rewards = dict(zip(self.agents, episode.rewards(), strict=True))
        # Only the last move is rewarded, so there is nothing earlier to add.
        self._cumulative_rewards = dict(self.rewards)
        if episode.to_move is not None:
            self.agent_selection = self.agents[episode.to_move]
        if self.render_mode == "human":
            self.render()
