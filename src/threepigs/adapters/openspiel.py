"""Every game as an OpenSpiel game, and bots to play it.

Importing this registers `threepigs_dice` and its like. Those and `bot` are the public names.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from threepigs import bots
from threepigs.adapters import flat_options
from threepigs.adapters.actions import action_count, encode, legal, numbering
from threepigs.adapters.episode import MAX_MOVES, Episode, loss
from threepigs.adapters.extras import needs_extra
from threepigs.adapters.observations import observe, observe_parts
from threepigs.engine import CHANCE, Game, State
from threepigs.games import GAMES

with needs_extra("openspiel"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__ = ["bot"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def bot(player: str | bots.Bot, seed: int | None = None) -> pyspiel.Bot:
    """A built-in level, or any object with `choose`, as an OpenSpiel bot for any seat."""
    return _Bot(bots.bot(player, seed) if isinstance(player, str) else player)


class _Bot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, player: bots.Bot) -> None:
        super().__init__()
        self._player = player

    def step(self, state: "_State") -> int:
        if not isinstance(state, _State):
            raise ValueError(f"A threepigs bot cannot play {state.get_game()}.")
        return encode(state.position, self._player.choose(state.position))

    def restart_at(self, state: "_State") -> None:
        """A bot remembers nothing, but OpenSpiel's own version of this raises an error."""


class _Game(pyspiel.Game):  # type: ignore[misc]
    _rules: ClassVar[type[Game]]

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        game = flat_options.game_from(self._rules, parameters)
        opening = Episode.of(game, parameters["max_moves"])
        info = pyspiel.GameInfo(
            num_distinct_actions=action_count(game),
            max_chance_outcomes=len(numbering(game, CHANCE).moves),
            num_players=game.players,
            min_utility=loss(game),
            max_utility=1.0,
            utility_sum=None if game.COOPERATIVE else 0.0,
            max_game_length=opening.moves_left,
        )
        settled = flat_options.flattened(game) | {"max_moves": opening.moves_left}
        super().__init__(_game_type(self._rules), info, settled)
        self._opening = opening

    def new_initial_state(self) -> "_State":
        return _State(self, self._opening)

    def max_chance_nodes_in_history(self) -> int:
        return self._opening.moves_left

    def make_py_observer(self, kind: Any = None, params: Mapping[str, Any] | None = None) -> Any:
        if isinstance(kind, Mapping):  # Asked for no kind, OpenSpiel passes the parameters first.
            kind, params = None, kind
        if kind is not None and (kind.perfect_recall or not kind.public_info):
            return IIGObserverForPublicInfoGame(kind, params)
        if params:
            raise ValueError(f"A threepigs observer takes no parameters, and was given {params}.")
        return _Observer(self._opening.position)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle loses a game's Python attributes.
        return _loaded, (str(self),)


def _loaded(game: str) -> pyspiel.Game:
    """Being here, it makes a process that unpickles a game import this module first."""
    return pyspiel.load_game(game)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, episode: Episode) -> None:
        super().__init__(game)
        self._episode = episode

    @property
    def position(self) -> State:
        return self._episode.position

    def current_player(self) -> int:
        seat = self._episode.to_move
        return _TERMINAL if seat is None else _CHANCE if seat == CHANCE else seat

    def is_terminal(self) -> bool:
        return self._episode.to_move is None

    def returns(self) -> list[float]:
        return self._episode.rewards()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = numbering(self.position.game, CHANCE).numbers
        return sorted([(numbers[move], odds) for move, odds in self.position.chances()])

    def _legal_actions(self, player: int) -> list[int]:
        return legal(self.position)

    def _apply_action(self, action: int) -> None:
        self._episode = self._episode.act(action)

    def _action_to_string(self, player: int, action: int) -> str:
        mover = CHANCE if player == _CHANCE else player
        return str(numbering(self.position.game, mover).move(action))

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    def __init__(self, opening: State) -> None:
        self.tensor = np.zeros_like(observe(opening, 0))
        self.dict, start = {}, 0
        for name, part in observe_parts(opening, 0).items():
            self.dict[name] = self.tensor[start : start + part.size].reshape(part.shape)
            start += part.size

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = observe(state.position, player)

    def string_from(self, state: _State, player: int) -> str:
        return str(state)


def _game_type(rules: type[Game]) -> pyspiel.GameType:
    players, utilities = flat_options.player_counts(rules), pyspiel.GameType.Utility
    return pyspiel.GameType(
        short_name=f"threepigs_{rules.name}",
        long_name=f"Three Little Pigs: {rules.name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=utilities.IDENTICAL if rules.COOPERATIVE else utilities.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=flat_options.defaults(rules) | {"max_moves": MAX_MOVES},
    )


for _rules in GAMES.values():
    # OpenSpiel lets go of its factories after Python has shut down, and aborts if that frees one.
    # A function would be freed then. A class refers to itself, and is not.
    pyspiel.register_game(_game_type(_rules), type("_Game", (_Game,), {"_rules": _rules}))
