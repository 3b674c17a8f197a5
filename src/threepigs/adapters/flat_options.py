"""A game's options as OpenSpiel takes parameters: flat, and each with one fixed default."""

from collections.abc import Mapping
from typing import Any

from threepigs.engine import Game

_USUAL = -1
"""Stands for a default that depends on the number of players."""


def flattened(game: Game) -> dict[str, Any]:
    """A map such as `spinner` becomes `spinner_straw` and so on."""
    flat: dict[str, Any] = {}
    for name, value in game.options.items():
        if isinstance(value, Mapping):
            flat |= {f"{name}_{key}": count for key, count in value.items()}
        else:
            flat[name] = value
    return flat


def defaults(rules: type[Game]) -> dict[str, Any]:
    usual = flattened(rules({}))
    others = [flattened(rules({"players": players})) for players in player_counts(rules)]
    varying = (name for name in usual if any(other[name] != usual[name] for other in others))
    return usual | {name: _USUAL for name in varying if name != "players"}


def game_from(rules: type[Game], parameters: Mapping[str, Any]) -> Game:
    """`parameters` has a value for each of `defaults`. Raises `BadOption`."""
    options, unset = {}, defaults(rules)
    for name, usual in rules({}).options.items():
        if isinstance(usual, Mapping):
            options[name] = {key: parameters[f"{name}_{key}"] for key in usual}
        elif not parameters[name] == unset[name] == _USUAL:
            options[name] = parameters[name]
    return rules(options)


def player_counts(rules: type[Game]) -> range:
    players = rules.option("players").view()
    return range(players["low"], players["high"] + 1)
