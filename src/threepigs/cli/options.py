"""A game and its options, as every command takes them."""

from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from typing import Annotated

import typer

from threepigs import records
from threepigs.cli.errors import Mistake
from threepigs.cli.files import rules_text
from threepigs.engine import BadOption, Game
from threepigs.engine.options import Counts
from threepigs.engine.words import listed, quoted
from threepigs.games import GAMES, rules_of

GAME_HELP = f"The game: {listed(GAMES, 'or')}."

GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="NAME=VALUE",
        help="Set a game option, or one entry of a map as NAME.KEY=VALUE. May be repeated.",
    ),
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE.toml", help="Read game options from a file."),
]


def load_game(
    name: str,
    settings: Sequence[str] | None = None,
    rules_file: Path | None = None,
    seats: int | None = None,
) -> Game:
    """The game that the flags describe. `--option` overrides `--rules`.

    `players` follows the number of seats, where a command has been given them.
    """
    rules = rules_of(name.lower())
    options = _from_file(rules_file, rules) if rules_file else {}
    for setting in settings or ():
        _set(options, setting, rules)
    if seats is not None:
        players = rules.option("players")
        low, high = itemgetter("low", "high")(players.view())
        if not low <= seats <= high:
            raise Mistake(
                f"The {rules.name} game is for {low} to {high} players, not {seats};"
                " list one for each seat, with commas between."
            )
        if "players" in options and players.check(options["players"]) != seats:
            raise Mistake(f"The options say {options['players']} players, but {seats} are seated.")
        options["players"] = seats
    return rules(options)


def game_in_file(name: str, path: Path, seats: int) -> Game:
    """A rules file's game. If it does not say how many play, as near to `seats` as can."""
    rules = rules_of(name)
    low, high = itemgetter("low", "high")(rules.option("players").view())
    return rules({"players": max(low, min(seats, high)), **_from_file(path, rules)})


def _from_file(path: Path, rules: type[Game]) -> dict[str, object]:
    try:
        return records.read_rules(rules_text(path), rules)
    except BadOption as error:
        raise Mistake(f"{path}: {error}") from None


def _set(options: dict[str, object], setting: str, rules: type[Game]) -> None:
    target, sign, text = setting.partition("=")
    if not sign:
        raise Mistake(f"--option takes NAME=VALUE, such as players=3, not {quoted(setting)}.")
    name, dot, key = target.strip().lower().partition(".")
    option = rules.option(name)
    if dot and not isinstance(option, Counts):
        raise Mistake(f"{name} has no entry {quoted(key)}; set it as {name}=VALUE.")
    value = option.read(f"{key}={text}" if dot else text.strip())
    earlier = options.get(name)
    if isinstance(earlier, dict) and isinstance(value, dict):
        value = earlier | value
    options[name] = value
