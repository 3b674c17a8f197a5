"""One learner against bots, as a Gymnasium environment."""

from collections.abc import Sequence
from random import Random
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from threepigs import bots
from threepigs.adapters import rendering
from threepigs.adapters.actions import action_count, decode, mask
from threepigs.adapters.checks import whole
from threepigs.adapters.episode import MAX_MOVES, Episode, loss
from threepigs.adapters.observations import observe
from threepigs.bots import Bot
from threepigs.engine import BadOption, Game, IllegalMove, State
from threepigs.engine.options import Flag
from threepigs.games import load

_Observation = NDArray[np.float32]
_Info = dict[str, Any]


class Learner(gymnasium.Env[_Observation, SupportsIndex]):
    metadata = {  # noqa: RUF012
        "render_modes": list(rendering.RENDER_MODES),
        "render_fps": rendering.FRAMES_A_SECOND,
    }

    def __init__(
        self,
        game: str,
        *,
        opponents: str | Bot | Sequence[str | Bot] = bots.DEFAULT_LEVEL,
        seat: int | None = None,
        skip_forced: bool = False,
        render_mode: str | None = None,
        max_moves: int = MAX_MOVES,
        **options: object,
    ) -> None:
        rules = load(game, **options)
        self.action_space = spaces.Discrete(action_count(rules))
        self.observation_space = spaces.Box(0, 1, observe(rules.start(), 0).shape, np.float32)
        self.render_mode = rendering.checked_mode(render_mode)
        self.opponents = _opponents(rules, opponents)
        self.chosen_seat = None if seat is None else whole("seat", seat, 0, rules.players - 1)
        self._opening = self._episode = Episode.of(rules, max_moves)
        self.skip_forced = Flag("skip_forced").check(skip_forced)
        self.max_moves = self._opening.moves_left
        self._needs_reset = True

    @property
    def position(self) -> State:
        return self._episode.position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, _Info]:
        super().reset(seed=seed)
        players = self.position.game.players
        self._rng = rng = Random(self.np_random.bytes(16))
        self._seat = rng.randrange(players) if self.chosen_seat is None else self.chosen_seat
        self._bots = {
            (self._seat + later) % players: bots.bot(it, rng.getrandbits(64))
            if isinstance(it, str)
            else it
            for later, it in enumerate(self.opponents, start=1)
        }
        self._go_on_from(self._opening)
        self._needs_reset = False
        return self._report()

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]:
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("No game is in play: call reset() before step().")
        # `reset` cannot report a game that ended before the learner's first move, so this does.
        # Dealing again would hide those games from a win rate.
        if self._episode.to_move is not None:
            decode(self.position, action)  # What is no action at all is a bug, and no forfeit.
            try:
                episode = self._episode.act(action)
            except IllegalMove as error:
                return self._forfeit(str(error))
            self._go_on_from(episode)
        episode = self._episode
        self._needs_reset = episode.to_move is None
        observation, info = self._report()
        reward = episode.rewards()[self._seat]
        return observation, reward, episode.position.is_over, episode.is_cut_off, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        allowed = mask(self.position).astype(np.bool_)
        if self._needs_reset or self._episode.to_move is None:
            # A policy cannot choose among no actions, and one more step may be due.
            allowed[0], allowed[1:] = True, False
        return allowed

    def render(self) -> Any:
        return rendering.render(self.position, self.render_mode)

    def _go_on_from(self, episode: Episode) -> None:
        episode = episode.after_chance(self._rng, self.skip_forced)
        while (seat := episode.to_move) in self._bots:
            episode = episode.play(self._bots[seat].choose(episode.position))
            episode = episode.after_chance(self._rng, self.skip_forced)
        self._episode = episode
        if self.render_mode == "human":
            self.render()

    def _forfeit(self, reason: str) -> tuple[_Observation, float, bool, bool, _Info]:
        self._needs_reset = True
        observation, info = self._report()
        info["illegal"] = reason
        return observation, loss(self.position.game), True, False, info

    def _report(self) -> tuple[_Observation, _Info]:
        info = {"seat": self._seat, "action_mask": self.action_masks().astype(np.int8)}
        return observe(self.position, self._seat), info


def _opponents(game: Game, opponents: Any) -> list[str | Bot]:
    others = game.players - 1
    is_a_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
    given = list(opponents) if is_a_list else [opponents] * others
    if len(given) != others:
        raise BadOption(
            f"opponents must be one bot or a list of {others}, not a list of {len(given)}."
        )
    for level in (it for it in given if isinstance(it, str)):
        bots.check_level(game.name, level)
    return [it if isinstance(it, str) else bots.checked(it) for it in given]
