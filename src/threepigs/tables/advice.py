"""The coach's answers as JSON-ready data, with moves as a board needs them. These take time."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from threepigs import coach
from threepigs.coach.choosing import line_from
from threepigs.engine import Game, Json, State


def hint(state: State) -> Json:
    found = coach.hint(state)
    # For every move, so that the odds can follow a player's fingers without asking again.
    odds = {str(move): coach.odds(state, move) for move in state.actions()}
    return {**found, "line": _line(state, found["move"]), "odds_by_move": odds}


class Played(NamedTuple):
    """A game to review, as `coach.review` takes it."""

    game: Game
    moves: tuple[str, ...]
    people: tuple[int, ...]
    stand_ins: frozenset[int]


def review(played: Played, progress: Callable[[float], object]) -> Json:
    game, moves, *_ = played
    found = coach.review(*played, progress)
    states = list(accumulate(moves[: found["reviewed"]], State.play, initial=game.start()))
    mistakes = [_shown(it, states[it["index"]]) for it in found["mistakes"]]
    return {**found, "mistakes": mistakes}


def _shown(mistake: Json, state: State) -> Json:
    return {
        **mistake,
        "played": state.game.parse(mistake["played"]).view(),
        "line": _line(state, mistake["better"]),
        "view": state.view(),
    }


def _line(state: State, first: str) -> list[Json]:
    """A move, and the best ones after it while the same player is to move."""
    line = []
    for move in line_from(state, state.game.parse(first)):
        line.append({**move.view(), "odds": coach.odds(state, move)})
        state = state.play(move)
    return line
