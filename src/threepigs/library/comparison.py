"""Playing several sets of rules side by side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from threepigs.bots import DEFAULT_LEVEL, Bot, levels
from threepigs.engine import BadOption, Game, Json
from threepigs.library.simulation import Simulation, check_is_list, checked, results

if TYPE_CHECKING:
    from threepigs.bots.own import Maker
    from threepigs.lab import Job
    from threepigs.lab.running import Counted

USUAL_LEVEL = "normal"
GAMES, QUICK_GAMES = 2000, 100_000
_SHARED = ("game", "engine", "seconds")


class Difference(NamedTuple):
    """What only one side has is `None` for the other, and then so are `change` and `noise`."""

    name: str
    values: tuple[float | None, float | None]
    change: float | None
    noise: float | None
    """The most of the change that luck could explain."""
    differs: bool


@dataclass(frozen=True)
class Comparison:
    games: int
    """Played with each set of rules."""
    asked: int
    """How many that was to be, which is more only while the run is unfinished."""
    sides: tuple[Simulation, ...]
    differences: tuple[Difference, ...]
    """Between two sets of rules. With more, there are none."""
    details: Json = field(repr=False, compare=False)
    """All that `threepigs compare --json` prints, but for the names of its files."""


def compare(
    first: Game,
    second: Game,
    *more: Game,
    bots: Sequence[str | Bot | Maker] | None = None,
    games: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    engine: str | None = None,
    fixed_seats: bool = False,
    progress: Callable[[Comparison], object] | None = None,
) -> Comparison:
    """Play each set of rules for one game. The last bot fills any other seats. Raises `BadOption`.

    The rest is as for `simulate`.
    """
    from threepigs import lab
    from threepigs.lab import entrants

    rules = (first, second, *more)
    if not all(isinstance(it, Game) and it.name == first.name for it in rules):
        raise BadOption("Compare sets of rules for one game, each as threepigs.load gives it.")
    if bots is None:
        bots = [USUAL_LEVEL if USUAL_LEVEL in levels(first.name) else DEFAULT_LEVEL]
    check_is_list(bots)
    if len(bots) > (most := max(it.players for it in rules)):
        raise BadOption(f"There are {len(bots)} bots, but these rules seat at most {most}.")
    makers, engine = entrants.of(first.name, bots, engine)
    makers, seed = makers + makers[-1:] * most, entrants.settled(seed)
    # The sums for noise take the runs to be independent, so each has its own seed.
    matches = tuple(
        entrants.match_of(it, makers[: it.players], seed + side, engine, fixed_seats)
        for side, it in enumerate(rules)
    )
    if games is None:
        is_quick = engine == "kernel" and not lab.Job(matches).has_expert
        games = QUICK_GAMES if is_quick else GAMES
    job = lab.Job(matches, games=checked(games, jobs))

    def tell(counted: Counted) -> object:
        return progress and progress(_compared(job, counted))

    return _compared(job, lab.play(job, jobs, cluster, progress=tell))


def _compared(job: Job, counted: Counted) -> Comparison:
    from threepigs.lab.comparison import Side, comparison

    sides = results(job, counted)
    details = {name: sides[0].details[name] for name in (*_SHARED, "seed", "games")}
    details["sides"] = [
        {name: it for name, it in side.details.items() if name not in _SHARED} for side in sides
    ]
    if len(sides) == 2:
        played = zip(job.matches, counted.tallies, strict=True)
        details |= comparison(*(Side(match.game, match.levels, tally) for match, tally in played))
    differences = tuple(
        Difference(it["name"], tuple(it["values"]), it["change"], it["noise"], it["differs"])
        for it in details.get("figures", ())
    )
    return Comparison(sides[0].games, job.games, sides, differences, details)
