"""How often each level beats the one below, and how often the dice expert beats the baseline."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import threepigs
from benchmarks.bots import baseline
from benchmarks.bots.figures import Figure
from threepigs import bots, lab
from threepigs.lab.summary import interval

SEED = 2027
"""Not one that anything was trained or tuned with."""
LADDERS = {
    ("dice", 2): (40_000, 40_000, 20_000),
    ("race", 4): (12_000, 12_000, 12_000),
    ("chase", 2): (120, 1200, 600),
}
"""At so many players, the games for `easy`, `normal` and `expert` against the level below."""
_LEAST = {("dice", "expert"): 0.65}
_NO_ROOM = ("race", "expert")
"""By the coach's estimate, the best play gains under half a point on `normal`."""


def share_of(game: threepigs.Game, level: str, rivals: str, games: int) -> float:
    levels = (level, *[rivals] * (game.players - 1))
    match = (
        lab.KernelMatch(game, levels, SEED)
        if bots.engine(game.name)
        else lab.Match(game, tuple(partial(threepigs.bot, it) for it in levels), SEED)
    )
    tally = lab.tally_of(match, games, lab.cores())
    return float(tally.wins["bot", 0] / games)


def with_interval(share: float, games: int) -> str:
    low, high = interval(share, games)
    return f"{share:.1%} ({low:.1%} to {high:.1%}) of {games:,}"


def _figure(what: str, share: float, games: int, least: float) -> Figure:
    low, measured = interval(share, games)[0], with_interval(share, games)
    return Figure(what, measured, f"over {least:.1%}".replace(".0%", "%"), low > least)


def measure(scale: float) -> Iterator[Figure]:
    for (name, players), counts in LADDERS.items():
        game = threepigs.load(name, players=players)
        for (rivals, level), count in zip(pairwise(bots.NAMED_LEVELS), counts, strict=True):
            games, least = max(1, round(count * scale)), _LEAST.get((name, level), 1 / players)
            what = f"{name}, {players} players: `{level}` against `{rivals}`"
            figure = _figure(what, share_of(game, level, rivals, games), games, least)
            yield Figure(what, figure.measured) if (name, level) == _NO_ROOM else figure
    games = max(1, round(40_000 * scale))
    share = 1 - baseline.duel([list(baseline.TUNED.values())], games, SEED).mean()
    yield _figure("dice, 2 players: `expert` against the baseline", share, games, 0.55)
    games = max(1, round(4800 * scale))
    for players, awards in ((3, False), (4, False), (5, False), (2, True), (4, True)):
        game = threepigs.load("dice", players=players, awards=awards)
        what = f"dice, {players} players{' with awards' * awards}: `expert` against `normal`"
        yield _figure(what, share_of(game, "expert", "normal", games), games, 1 / players)
