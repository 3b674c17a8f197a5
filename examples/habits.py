"""Bots that play as `normal` does but for one habit, so that a match shows what the habit costs.

threepigs simulate dice --bots examples/habits.py:Hasty,normal --games 1000
"""

import random

import threepigs
from threepigs import Move, State


def moves(state: State, *words: str) -> list[Move]:
    """The legal moves that have all these words in their notation."""
    return [move for move in state.actions() if set(words) <= set(str(move).split())]


class Habit:
    def __init__(self, seed: int) -> None:
        self.normal = threepigs.bot("normal", seed=seed)
        self.rng = random.Random(seed)

    def choose(self, state: State) -> Move:
        usual = self.normal.choose(state)
        instead = self.instead(state, str(usual).split())
        return self.rng.choice(instead) if instead else usual

    def instead(self, state: State, usual: list[str]) -> list[Move]:
        """The moves that the habit calls for, if any. `usual` is the move `normal` would make."""
        raise NotImplementedError


class Hasty(Habit):
    """Dice: keeps the first roll."""

    def instead(self, state: State, usual: list[str]) -> list[Move]:
        return moves(state, "stop")


class Thrifty(Habit):
    """Dice: buys the same part for the same place, but in straw if it can."""

    def instead(self, state: State, usual: list[str]) -> list[Move]:
        return moves(state, "buy", "straw", *usual[2:]) if usual[0] == "buy" else []


class Sprawling(Habit):
    """Dice: starts a new house with every door and window."""

    def instead(self, state: State, usual: list[str]) -> list[Move]:
        return moves(state, *usual[:3], "new") if usual[0] == "buy" else []


class Aimless(Habit):
    """Dice and race: sends the wolf to anybody."""

    def instead(self, state: State, usual: list[str]) -> list[Move]:
        return moves(state, "blow") or moves(state, "take")


class Contented(Habit):
    """Chase: ends every turn at once when its house is finished, and never improves it."""

    def instead(self, state: State, usual: list[str]) -> list[Move]:
        is_finished = state.view()["pigs"][state.to_move]["finished"]
        return moves(state, "end") if is_finished else []
