"""The coach's answers as JSON-ready data, with moves as a board needs them. These take time."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from threepigs import coach
from threepigs.engine import Json, State

_MOST_MOVES = 3


def hint(state: State) -> Json:
    found = coach.hint(state)
    # For every move, so that the odds can follow a player's fingers without asking again.
    odds = {str(move): coach.odds(state, move) for move in state.actions()}
    return {**found, "line": _line(state, found), "odds_by_move": odds}


def analysis(state: State) -> Json:
    best = coach.different(coach.analysis(state), _MOST_MOVES) if state.actions() else []
    moves = [{**it, "line": _line(state, it)} for it in best]
    return {"chances": list(coach.chances(state)), "moves": moves}


class Played(NamedTuple):
    """A game to review, as `coach.review` takes it."""

    start: State
    moves: tuple[str, ...]
    people: tuple[int, ...]
    stand_ins: frozenset[int]


def review(played: Played, progress: Callable[[float], object]) -> Json:
    start, moves, *_ = played
    found = coach.review(*played, progress)
    states = list(accumulate(moves[: found["reviewed"]], State.play, initial=start))
    mistakes = [_shown(it, states[it["index"]]) for it in found["mistakes"]]
    del found["choices"]
    return {**found, "mistakes": mistakes}


def _shown(mistake: Json, state: State) -> Json:
    return {
        **mistake,
        "played": state.game.parse(mistake["played"]).view(),
        "line": _line(state, coach.hint(state)),
        "view": state.view(),
    }


def _line(state: State, advice: Json) -> list[Json]:
    """Each move has the odds that follow it, but the first has those that go with the reason."""
    line: list[Json] = []
    for move in map(state.game.parse, advice["line"]):
        line.append({**move.view(), "odds": coach.odds(state, move) if line else advice["odds"]})
        state = state.play(move)
    return line
