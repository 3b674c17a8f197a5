"""The best move or every move, why, and the odds of what follows."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice

from threepigs.coach import choosing
from threepigs.coach.messages import message
from threepigs.coach.parts import Line, coach_of
from threepigs.engine import Json, Move, State

_ALIKE = 0.005
"""Moves that are this close differ by less than the estimate can tell."""
_AMOUNTS = ("points", "count", "strength")


def hint(state: State) -> Json:
    """The first of `analysis`, and in `"chance_by_move"` the chance for every legal move."""
    adviser = _Adviser(state)
    by_move = {str(move): chance for move, chance in adviser.worth.items()}
    return {**adviser.advice(adviser.best[0]), "chance_by_move": by_move}


def analysis(state: State) -> Iterator[Json]:
    """Every legal move, best first. Raises `ValueError` unless a player is to move.

    move     in notation
    line     it, and the best moves after it until chance or someone else is to move
    chance   the mover's, after it
    reason   a message: why it is good, or for a worse move, what it lacks beside the best
    odds     of what follows the line
    """
    adviser = _Adviser(state)
    return map(adviser.advice, choosing.ranked(state, adviser.worth))


def different(ranked: Iterable[Json], most: int) -> list[Json]:
    """The first few of an analysis. Of moves that come to the same thing, only the first counts."""
    groups = groupby(ranked, lambda it: round(it["chance"], 6))
    return [next(alike) for _, alike in islice(groups, most)]


def odds(state: State, move: Move | str) -> list[Json]:
    """Up to four lines of exact odds for what follows a move. Raises `IllegalMove`.

    They come from the rules alone, so they need no kernel.
    """
    move = state.game.parse(move) if isinstance(move, str) else move
    state.play(move)
    return list(coach_of(state.game.name).odds(state, move)) if state.actions() else []


class _Adviser:
    def __init__(self, state: State) -> None:
        if not state.actions():
            raise ValueError("There is advice only when a player is to move.")
        self._state, self._coach = state, coach_of(state.game.name)
        self.worth = choosing.worths(state)
        self.best = choosing.line_from(state, choosing.best(state, self.worth))

    @cached_property
    def _obvious(self) -> Line:
        return choosing.obvious_line(self._state)

    def advice(self, move: Move) -> Json:
        state = self._state
        line = self.best if move == self.best[0] else choosing.line_from(state, move)
        if self.worth[move] > self.worth[self.best[0]] - _ALIKE:
            reason = self._reason(line)
        else:
            reason = self._coach.shortfall(state, line, self.best) or message("worse_chance")
        found = self._coach.odds_of_line
        return {
            "move": str(move),
            "line": list(map(str, line)),
            "chance": self.worth[move],
            "reason": reason,
            "odds": list(found(state, line, reason) if found else self._coach.odds(state, line[0])),
        }

    def _reason(self, line: Line) -> Json:
        is_choice, reason = len(self.worth) > 1, self._telling_fact(line)
        if not reason and is_choice and line != self.best:
            return message("as_good")
        if not reason and max(self.worth.values()) - min(self.worth.values()) < _ALIKE:
            return message("all_alike" if is_choice else "only_move")
        passed = line == self.best and self._coach.passed_up(self._state, line, self._obvious)
        if reason and passed:
            return message(reason["code"], **reason["params"], passed_up=passed)
        return reason or passed or message("best_chance")

    def _telling_fact(self, line: Line) -> Json | None:
        """Of the facts that speak for a line, the first that cannot be said of the obvious one."""
        state, obvious, reasons = self._state, self._obvious, self._coach.reasons
        facts = list(reasons(state, line, obvious))
        if len(facts) > 1 and set(line) != set(obvious):
            shared = list(map(_claim, reasons(state, obvious, obvious)))
            facts.sort(key=lambda fact: _claim(fact) in shared)
        return next(iter(facts), None)


def _claim(fact: Json) -> tuple[object, ...]:
    return (fact["code"], *map(fact["params"].get, _AMOUNTS))
