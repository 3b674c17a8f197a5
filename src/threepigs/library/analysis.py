"""Asking the coach about one position."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from threepigs import coach
from threepigs.engine import Json, Move, State
from threepigs.engine.options import Whole
from threepigs.library.simulation import Share
from threepigs.library.words import say

MOST_ROLLOUTS = 1_000_000
_BEST_FEW = 3


class Odds(NamedTuple):
    event: str
    probability: float


@dataclass(frozen=True)
class Advice:
    """One legal move, as the coach sees it."""

    move: Move
    chance: float
    """The mover's chance of winning after it."""
    reason: str
    """Why it is good, or what it lacks beside the best move."""
    odds: tuple[Odds, ...]
    line: tuple[Move, ...]
    """It, and the best moves after it until chance or someone else is to move."""
    rollouts: Share | None = None
    """How often the mover won when it was played out."""
    details: Json = field(default_factory=dict, repr=False, compare=False)
    """The same as JSON-ready data. Provisional."""


def win_chances(state: State) -> tuple[float, ...]:
    """Each seat's chance of winning, if all play well. Rivals split a tie; a team does not."""
    return coach.chances(state)


def analyse(
    state: State,
    *,
    rollouts: int = 0,
    seed: int | None = None,
    progress: Callable[[float], object] = float,
) -> list[Advice]:
    """Every legal move, best first; none unless a player is to move.

    With `rollouts`, experts play that many games on from each of the best three different moves.
    `seed` makes those repeatable, and `progress` is told what share of them is done.
    """
    games = Whole("rollouts", 0, 0, MOST_ROLLOUTS).check(rollouts)
    ranked = [_advice(state, it) for it in coach.analysis(state)] if state.actions() else []
    if not (games and ranked):
        return ranked
    from threepigs.lab.rollouts import played_out

    moves = [it["move"] for it in coach.different([it.details for it in ranked], _BEST_FEW)]
    shares = played_out(state, moves, games, seed, progress)
    return [_with(it, shares.get(str(it.move)), games) for it in ranked]


def _advice(state: State, found: Json) -> Advice:
    name, parse = state.game.name, state.game.parse
    odds = tuple(Odds(say(name, it), it["probability"]) for it in found["odds"])
    line = tuple(map(parse, found["line"]))
    return Advice(line[0], found["chance"], say(name, found["reason"]), odds, line, None, found)


def _with(advice: Advice, share: float | None, games: int) -> Advice:
    from threepigs.lab.summary import interval

    if share is None:
        return advice
    result = Share(share, *interval(share, games), games)
    return replace(advice, rollouts=result, details=advice.details | {"rollouts": result._asdict()})
