"""The rules, one folder a game. Private: use `threepigs.load`."""

from collections.abc import Mapping

from threepigs.engine import BadOption, BadPosition, Game, State, notation
from threepigs.engine.words import quoted, suggestion
from threepigs.games.chase import ChaseGame
from threepigs.games.dice import DiceGame
from threepigs.games.race import RaceGame
from threepigs.games.team import TeamGame

GAMES: dict[str, type[Game]] = {
    rules.name: rules for rules in (DiceGame, RaceGame, ChaseGame, TeamGame)
}


def rules_of(name: str) -> type[Game]:
    if not isinstance(name, str) or name not in GAMES:
        raise BadOption(
            f"There is no game called {quoted(str(name))}; {suggestion(str(name), GAMES)}"
        )
    return GAMES[name]


def load(name: str, /, **options: object) -> Game:
    """The game of that name with those options. Raises `BadOption` for a bad name or option."""
    return rules_of(name)(options)


def position(text: str) -> State:
    """The state that a line like `State.notation()`'s describes. Raises `BadPosition`."""
    return position_with(text, {})


def position_with(text: str, options: Mapping[str, object]) -> State:
    """With options from elsewhere, which the line may repeat and may not change."""
    name, given = notation.split(text)
    try:
        return notation.read(rules_of(name), given, options)
    except BadPosition:
        raise
    except BadOption as error:
        raise BadPosition(str(error)) from None
