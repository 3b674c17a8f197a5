"""Running counts of games. They are exact, so the order of adding them makes no difference."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, Self, TypeAlias

import numpy as np

from threepigs.lab.played import Games, Numbers

Group: TypeAlias = tuple[Literal["bot", "seat", "pig", "order", "match_up"], int | str]
"""Whose games are being counted: `("bot", 0)`, `("seat", 1)` or `("pig", name)`.

Where pigs differ, also by order of play: `("order", 0)`, and `("match_up", "fast strong 1")` for
the second of those two.
"""
Histogram: TypeAlias = Counter[int]
"""How many games had each value."""


@dataclass
class Tally:
    moves: Histogram = field(default_factory=Counter)
    turns: Histogram = field(default_factory=Counter)
    winners: Histogram = field(default_factory=Counter)
    """How many shared the win. A team is one."""
    winning_scores: Histogram = field(default_factory=Counter)
    """Empty for a team, which has no rivals to score more than."""
    table_scores: Histogram = field(default_factory=Counter)
    """All the scores of a game added up."""
    splits: dict[Group, Histogram] = field(default_factory=dict)
    """How many ways the group split a game: 1 if it won alone, and 0 if it lost."""
    scores: dict[Group, Histogram] = field(default_factory=dict)

    @classmethod
    def of(cls, games: Games) -> Self:
        winners = games.won[0] if games.is_team else games.won.sum(axis=0)
        best = np.where(games.won, games.scores, games.scores.min()).max(axis=0)
        return cls(
            _histogram(games.moves),
            _histogram(games.turns),
            _histogram(winners),
            Counter() if games.is_team else _histogram(best),
            _histogram(games.scores.sum(axis=0)),
            _by_group(games, games.won * winners),
            _by_group(games, games.scores),
        )

    @property
    def games(self) -> int:
        return self.moves.total()

    @property
    def is_team(self) -> bool:
        return not self.winning_scores

    @property
    def ties(self) -> int:
        return sum(games for winners, games in self.winners.items() if winners > 1)

    @property
    def played(self) -> dict[Group, int]:
        return {group: splits.total() for group, splits in self.splits.items()}

    @property
    def wins(self) -> dict[Group, Fraction]:
        """A tied game is split evenly between its winners."""
        return {
            group: sum((Fraction(n, ways) for ways, n in splits.items() if ways), Fraction())
            for group, splits in self.splits.items()
        }

    @property
    def all_scores(self) -> Histogram:
        """Every player's score in every game."""
        return sum((it for (kind, _), it in self.scores.items() if kind == "seat"), Counter())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.moves + other.moves,
            self.turns + other.turns,
            self.winners + other.winners,
            self.winning_scores + other.winning_scores,
            self.table_scores + other.table_scores,
            _added(self.splits, other.splits),
            _added(self.scores, other.scores),
        )


def _added(*parts: Mapping[Group, Histogram]) -> dict[Group, Histogram]:
    total: defaultdict[Group, Histogram] = defaultdict(Counter)
    for part in parts:
        for group, histogram in part.items():
            total[group].update(histogram)
    return dict(total)


def _histogram(values: Numbers) -> Histogram:
    return Counter(dict(_counted(values)))


def _counted(values: Numbers) -> Iterator[tuple[int, int]]:
    least = int(values.min())
    counts = np.bincount(values - least)
    found = np.flatnonzero(counts)
    return zip((found + least).tolist(), counts[found].tolist(), strict=True)


def _by_group(games: Games, values: Numbers) -> dict[Group, Histogram]:
    """One pass a seat counts each mix of value, pig and bot, packed into one number."""
    players, pigs = len(games.bots), len(games.pig_names) or 1
    histograms: defaultdict[Group, Histogram] = defaultdict(Counter)
    for seat in range(players):
        mixes = (values[seat] * pigs + games.pigs[seat]) * players + games.bots[seat]
        for mix, count in _counted(mixes):
            rest, bot = divmod(mix, players)
            value, pig = divmod(rest, pigs)
            histograms["bot", bot][value] += count
            histograms["seat", seat][value] += count
            if games.pig_names:
                histograms["pig", games.pig_names[pig]][value] += count
    for game, first in enumerate(games.first if games.pig_names else ()):
        seats = [(first + later) % players for later in range(players)]
        match_up = " ".join(games.pig_names[games.pigs[seat, game]] for seat in seats)
        for order, seat in enumerate(seats):
            histograms["order", order][int(values[seat, game])] += 1
            histograms["match_up", f"{match_up} {order}"][int(values[seat, game])] += 1
    return dict(histograms)
