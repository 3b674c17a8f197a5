"""The best move, why, and the odds of what follows it."""

from threepigs.coach import choosing
from threepigs.coach.messages import message
from threepigs.coach.parts import coach_of
from threepigs.engine import Json, Move, State

_ALIKE = 0.005
"""Moves that are all this close differ by less than the estimate can tell."""


def hint(state: State) -> Json:
    """`{"move": notation, "chance": the mover's after it, "reason": message, "odds": [...]}`.

    `"chance_by_move"` has that chance for every legal move.
    Raises `ValueError` unless a player is to move.
    """
    if not state.actions():
        raise ValueError("There is a hint only when a player is to move.")
    worth = choosing.worths(state)
    move = choosing.best(state, worth)
    return {
        "move": str(move),
        "chance": worth[move],
        "reason": _reason(state, move, worth),
        "odds": odds(state, move),
        "chance_by_move": {str(it): chance for it, chance in worth.items()},
    }


def odds(state: State, move: Move | str) -> list[Json]:
    """Up to four lines of exact odds for what follows a move. Raises `IllegalMove`.

    They come from the rules alone, so they need no kernel.
    """
    move = state.game.parse(move) if isinstance(move, str) else move
    state.play(move)
    return list(coach_of(state.game.name).odds(state, move)) if state.actions() else []


def _reason(state: State, move: Move, worth: dict[Move, float]) -> Json:
    if found := coach_of(state.game.name).reason(state, choosing.line_from(state, move)):
        return found
    if len(worth) == 1:
        return message("only_move")
    return message("all_alike" if worth[move] - min(worth.values()) < _ALIKE else "best_chance")
