"""Two sets of rules side by side, and which of their differences are more than noise."""

from collections.abc import Sequence
from typing import NamedTuple

from threepigs.engine import Game, Json
from threepigs.lab import noise
from threepigs.lab.noise import Figure, average
from threepigs.lab.summary import bot_labels
from threepigs.lab.tally import Group, Tally


class Side(NamedTuple):
    game: Game
    bots: Sequence[str]
    """Of the two sides' lists, one starts with the other."""
    tally: Tally


def comparison(first: Side, second: Side) -> Json:
    """JSON-ready data. The two sides must have been played from different seeds."""
    sides = first, second
    labels = bot_labels(max(first.bots, second.bots, key=len))
    figures = [_figures(side, labels) for side in sides]
    if first.game.players == second.game.players:
        for side in figures:
            del side["length", "turns each"]
    kinds = ("together", "bot", "seat", "pig", "ties", "length", "score")
    rows = sorted(figures[0] | figures[1], key=lambda row: kinds.index(row[0]))
    pairs = [(row, figures[0].get(row), figures[1].get(row)) for row in rows]
    places = [
        (side, name, figure)
        for side in range(len(sides))
        for (kind, name), figure in figures[side].items()
        if kind in ("seat", "pig")
    ]
    # A bot's share falls with more rivals whether it is good or bad, by no fixed rule.
    apart = () if first.game.players == second.game.players else ("bot",)
    judged = [row for row, one, other in pairs if one and other and row[0] not in apart]
    comparisons = len(judged) + len(places)
    errors = noise.errors_allowed(comparisons)
    return {
        "options": {
            name: [value, second.game.options[name]]
            for name, value in first.game.options.items()
            if value != second.game.options[name]
        },
        "comparisons": comparisons,
        "figures": [
            {"kind": kind, "name": name, **_gap(one, other, errors, (kind, name) in judged)}
            for (kind, name), one, other in pairs
        ],
        "unfair": [
            {"side": side, "name": name, "share": figure.mean, "fair": figure.fair}
            for side, name, figure in places
            if abs(figure.edge) > errors * noise.standard_error_if_fair(figure)
        ],
    }


def _figures(side: Side, labels: Sequence[str]) -> dict[tuple[str, str], Figure]:
    tally, players = side.tally, side.game.players
    figures = {
        ("length", "turns"): average(tally.turns),
        ("length", "turns each"): average(tally.turns, per=players),
        ("length", "moves"): average(tally.moves),
        # A game's scores rise and fall together, so the game is what counts as one trial.
        ("score", "score"): average(tally.table_scores, per=players),
    }
    if tally.is_team:
        return {
            ("together", "the team"): Figure(tally.winners[1] / tally.games, tally.games),
            **figures,
        }
    names: dict[Group, str] = {}
    # Copies of one bot can differ only by luck, and would just make every comparison stricter.
    if len(set(side.bots)) > 1:
        names |= {("bot", bot): labels[bot] for bot in range(players)}
    names |= {("seat", seat): f"seat {seat + 1}" for seat in range(players)}
    names |= {group: f"{group[1]} pig" for group in sorted(tally.played) if group[0] == "pig"}
    wins, played = tally.wins, tally.played
    return {
        **{
            (group[0], name): Figure(
                float(wins[group] / played[group]), played[group], fair=1 / players
            )
            for group, name in names.items()
        },
        ("ties", "ties"): Figure(tally.ties / tally.games, tally.games),
        **figures,
        ("score", "winning score"): average(tally.winning_scores),
    }


def _gap(first: Figure | None, second: Figure | None, errors: float, is_judged: bool) -> Json:
    values = [it and it.mean for it in (first, second)]
    if not (first and second and is_judged):
        return {"values": values, "change": None, "noise": None, "differs": False}
    change, luck = second.edge - first.edge, errors * noise.standard_error(first, second)
    return {"values": values, "change": change, "noise": luck, "differs": abs(change) > luck}
