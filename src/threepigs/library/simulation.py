"""Playing bots against each other."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from threepigs.bots import COMPILED_LEVELS, Bot
from threepigs.engine import BadOption, Game, Json
from threepigs.engine.options import Whole
from threepigs.games import load

if TYPE_CHECKING:
    from threepigs.bots.own import Maker
    from threepigs.lab import Job, Tally

MOST_GAMES, MOST_JOBS = 10**12, 1024


class Share(NamedTuple):
    """A share of the wins, with its 95% interval. A shared win is split."""

    share: float
    low: float
    high: float
    games: int


@dataclass(frozen=True)
class Simulation:
    games: int
    seed: int
    by_bot: tuple[Share, ...]
    """In the order that the bots were given."""
    by_seat: tuple[Share, ...]
    by_pig: Mapping[str, Share]
    """Empty in a game whose pigs are all alike."""
    details: Json = field(repr=False, compare=False)
    """All that `threepigs simulate --json` prints."""


def simulate(
    game: Game | str,
    bots: Sequence[str | Bot | Maker],
    games: int,
    *,
    seed: int | None = None,
    jobs: int = 1,
    engine: str | None = None,
    fixed_seats: bool = False,
    pigs: Sequence[str] = (),
    _run: Callable[[Job], tuple[Tally, float]] | None = None,
) -> Simulation:
    """Play that many games, with the bots taking the seats in turn. Raises `BadOption`.

    A bot is any object with `choose`, or a name as `threepigs simulate` takes it. The other
    arguments are that command's flags. `_run` is private: it plays the games in its own way.
    """
    from threepigs import lab
    from threepigs.bots import own
    from threepigs.lab import entrants

    if isinstance(bots, str):
        raise BadOption('bots must be a list, such as ["expert", "normal"].')
    rules = load(game, players=len(bots)) if isinstance(game, str) else game
    if len(bots) != rules.players:
        raise BadOption(f"The game has {rules.players} players, so it cannot seat {len(bots)}.")
    games = Whole("games", 1, 1, MOST_GAMES).check(games)
    jobs = Whole("jobs", 1, 1, MOST_JOBS).check(jobs)
    makers = [own.maker_of(it, rules.name) for it in bots]
    names, seed = [maker.name for maker in makers], entrants.settled(seed)
    engine = entrants.engine_for(rules.name, names, engine)
    match = entrants.match_of(rules, makers, seed, engine, fixed_seats, pigs)
    job = lab.Job((match,), has_expert=not set(names).isdisjoint(COMPILED_LEVELS), games=games)
    tally, seconds = _run(job) if _run else lab.to_the_end(job, jobs)
    facts = {"game": rules.name, "options": rules.options, "seed": seed, "engine": engine}
    found = {**facts, "seconds": seconds, **lab.summary(tally, names)}
    by_bot, by_seat = (tuple(map(_share, found[it])) for it in ("by_bot", "by_seat"))
    by_pig = {row["pig"]: _share(row) for row in found["by_pig"]}
    return Simulation(tally.games, seed, by_bot, by_seat, by_pig, found)


def _share(row: Json) -> Share:
    low, high = row["interval"]
    return Share(row["share"], low, high, row["games"])
