"""Opponents. Private: use `threepigs.bot`.

Each game has a module or package here under its own name, whose `BOTS` is a `GameBots`. A game
with none is played and judged by random playouts.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Protocol, cast

from threepigs.bots import playouts
from threepigs.bots.compiled import Engine, Unavailable
from threepigs.bots.ladder import LADDER
from threepigs.bots.ladder import Strategy as Strategy
from threepigs.engine import BadOption, Move, State
from threepigs.engine.options import shown
from threepigs.engine.parts import part
from threepigs.engine.words import listed, quoted, suggestion
from threepigs.games import GAMES

NAMED_LEVELS = ("random", "easy", "normal", "expert")
LEVELS = (*NAMED_LEVELS, *LADDER)
DEFAULT_LEVEL = "easy"
COMPILED_LEVELS = ("expert", *LADDER[-2:])
"""In a game that has a compiled engine, these need it."""


class Bot(Protocol):
    """Anything that can pick a move."""

    def choose(self, state: State) -> Move:
        """One of `state.actions()`."""
        ...


@dataclass(frozen=True, kw_only=True)
class GameBots:
    """One game's part of this package. Every game has `random` too."""

    easy: Strategy
    normal: Strategy | None = None
    expert: Strategy | None = None
    ladder: Sequence[Strategy] = ()
    """`level1` to `level8`, if the game has them."""
    is_all_luck: bool = False
    """If so, one robot suits everybody."""
    chances: Callable[[Any], Sequence[float]]
    """For a game that is not over. `playouts.chances` will do until there is better."""
    error: Callable[[Any], float] = lambda state: 0.03
    """How far out `chances` has been measured to be. A smaller loss is called no mistake."""
    chances_after: Callable[[Any, Move], Sequence[float]] | None = None
    engine: Engine | None = None

    @cached_property
    def strategies(self) -> Mapping[str, Strategy]:
        every = zip(
            LEVELS, (_any_move, self.easy, self.normal, self.expert, *self.ladder), strict=False
        )
        return {level: strategy for level, strategy in every if strategy}


_BY_PLAYOUTS = GameBots(easy=playouts.best_move, chances=playouts.chances)


def _any_move(state: State, rng: Random) -> Move:
    return rng.choice(state.actions())


def _of(game: str) -> GameBots:
    return module.BOTS if (module := part(__name__, game)) else _BY_PLAYOUTS


def chances(state: State) -> tuple[float, ...]:
    """Each seat's chance of winning from any position, if all play well. Rivals split a tie."""
    if state.is_over:
        return playouts.shares(state)
    return tuple(_of(state.game.name).chances(state))


def chances_after(state: State, move: Move) -> tuple[float, ...]:
    """What a move is worth beside the others: unless its game knows better, where it leads."""
    judge = _of(state.game.name).chances_after
    after = state.play(move)
    return tuple(judge(state, move)) if judge and not after.is_over else chances(after)


def error(state: State) -> float:
    return _of(state.game.name).error(state)


def engine(game: str) -> Engine | None:
    """The game's compiled engine, if it has one and this machine can run it."""
    found = _of(game).engine
    return found if found and found.is_available() else None


def has_engine(game: str) -> bool:
    """Whether the game has a compiled engine, even one that this machine cannot run."""
    return _of(game).engine is not None


def lacks_engine(game: str) -> bool:
    """Whether the game has an engine that this machine cannot run."""
    return has_engine(game) and not engine(game)


def levels(game: str) -> list[str]:
    """The levels that can play a registered game on this machine."""
    return [level for level in LEVELS if _can_play(game, level)]


def is_matched(game: str) -> bool:
    """Whether a child climbs the ladder in this game."""
    return bool(_of(game).ladder) and not (_of(game).is_all_luck or GAMES[game].COOPERATIVE)


def in_short(names: Sequence[str]) -> list[str]:
    """For a message, with the ladder as one name."""
    rungs = [it for it in names if it in LADDER]
    return [it for it in names if it not in rungs] + [f"{it} to {rungs[-1]}" for it in rungs[:1]]


def _can_play(game: str, level: str) -> bool:
    return level in _of(game).strategies and not (level in COMPILED_LEVELS and lacks_engine(game))


def check_level(game: str, level: str) -> None:
    """Raise `BadOption` unless that level can play that game."""
    _check_name(level)
    if _can_play(game, level):
        return
    choices = f"choose from {listed(in_short(levels(game)), 'or')}."
    if level in _of(game).strategies:
        missing = "needs wasmtime, which is missing or cannot be loaded"
        raise Unavailable(f"The {game} game's {level} {missing}; {choices}")
    raise BadOption(f"The {game} game has no {level} bot; {choices}")


def _check_name(level: str) -> None:
    if level not in LEVELS:
        hint = suggestion(str(level), in_short(LEVELS))
        raise BadOption(f"There is no bot called {quoted(str(level))}; {hint}")


class _BuiltIn:
    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._rng = Random(seed)

    def choose(self, state: State) -> Move:
        check_level(state.game.name, self._level)
        actions = state.actions()
        if not actions:
            raise ValueError("A bot can only choose when a player is to move.")
        if len(actions) == 1:
            return actions[0]
        return _of(state.game.name).strategies[self._level](state, self._rng)

    def __repr__(self) -> str:
        return f"threepigs.bot({self._level!r})"


def checked(given: Any) -> Bot:
    """Someone's own object, or `BadOption` if it is no bot."""
    if isinstance(given, type) or not callable(getattr(given, "choose", None)):
        what = f"the class {given.__name__} itself" if isinstance(given, type) else shown(given)
        raise BadOption(f"A bot is a name, or an object with a choose method, not {what}.")
    return cast(Bot, given)


def bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot: `random`, `easy`, `normal`, `expert`, or `level1` to `level8`.

    With a seed it is repeatable. An unknown name raises `BadOption`, and so does `choose` in a
    game without that level.
    """
    _check_name(name)
    return _BuiltIn(name, seed)
