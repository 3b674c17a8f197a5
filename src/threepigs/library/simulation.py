"""Playing bots against each other."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from threepigs.bots import Bot
from threepigs.engine import BadOption, Game, Json
from threepigs.engine.options import Whole
from threepigs.games import load

if TYPE_CHECKING:
    from threepigs.bots.own import Maker
    from threepigs.lab import Job, KernelMatch, Match, Tally
    from threepigs.lab.running import Counted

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
    asked: int
    """How many games that was to be, which is more only while the run is unfinished."""
    seed: int
    by_bot: tuple[Share, ...]
    """In the order that the bots were given."""
    by_seat: tuple[Share, ...]
    by_pig: Mapping[str, Share]
    """Empty in a game whose pigs are all alike."""
    details: Json = field(repr=False, compare=False)
    """All that `threepigs simulate --json` prints."""
    _played: tuple[Match | KernelMatch, Tally] = field(repr=False, compare=False)

    def report(self) -> str:
        """A page of plots, as HTML. It needs the extra `report`."""
        from threepigs.lab.report import page

        return page(*self._played, self.details, self.asked)


class BinaryFile(Protocol):
    def write(self, data: bytes, /) -> object: ...


def simulate(
    game: Game | str,
    bots: Sequence[str | Bot | Maker],
    games: int,
    *,
    seed: int | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    engine: str | None = None,
    fixed_seats: bool = False,
    pigs: Sequence[str] = (),
    csv: BinaryFile | None = None,
    progress: Callable[[Simulation], object] | None = None,
) -> Simulation:
    """Play that many games, with the bots taking the seats in turn. Raises `BadOption`.

    A bot is any object with `choose`, or a name as `threepigs simulate` takes it. The other
    arguments are that command's flags. `progress` is given the result so far, up to ten times a
    second and once more however the run ends.
    """
    from threepigs import lab
    from threepigs.lab import entrants

    check_is_list(bots)
    rules = load(game, players=len(bots)) if isinstance(game, str) else game
    if len(bots) != rules.players:
        raise BadOption(f"The game has {rules.players} players, so it cannot seat {len(bots)}.")
    makers, engine = entrants.of(rules.name, bots, engine)
    match = entrants.match_of(rules, makers, entrants.settled(seed), engine, fixed_seats, pigs)
    job = lab.Job((match,), csv is not None, checked(games, jobs))

    def tell(counted: Counted) -> object:
        return progress and progress(results(job, counted)[0])

    return results(job, lab.play(job, jobs, cluster, csv.write if csv else None, tell))[0]


def check_is_list(bots: object) -> None:
    if isinstance(bots, str) or not bots:
        raise BadOption('bots must be a list, such as ["expert", "normal"].')


def checked(games: int, jobs: int) -> int:
    """`games`, if both numbers will do."""
    Whole("jobs", 1, 1, MOST_JOBS).check(jobs)
    return Whole("games", 1, 1, MOST_GAMES).check(games)


def results(job: Job, counted: Counted) -> tuple[Simulation, ...]:
    from threepigs.lab import summary

    engine, found = "kernel" if job.is_compiled else "python", []
    for match, tally in zip(job.matches, counted.tallies, strict=True):
        facts = {"game": match.game.name, "options": match.game.options, "seed": match.seed}
        details: Json = {**facts, "engine": engine, "seconds": counted.seconds}
        details |= summary(tally, match.levels)
        by_bot, by_seat = (tuple(map(_share, details[it])) for it in ("by_bot", "by_seat"))
        by_pig = {row["pig"]: _share(row) for row in details["by_pig"]}
        figures = tally.games, job.games, match.seed, by_bot, by_seat, by_pig
        found.append(Simulation(*figures, details, (match, tally)))
    return tuple(found)


def _share(row: Json) -> Share:
    low, high = row["interval"]
    return Share(row["share"], low, high, row["games"])
