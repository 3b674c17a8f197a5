from random import Random

from threepigs import Move, State


class Clever:
    """Takes whatever scores most right now, and otherwise moves at random."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)

    def choose(self, state: State) -> Move:
        seat, moves = state.to_move or 0, list(state.actions())
        self.rng.shuffle(moves)
        return max(moves, key=lambda move: state.play(move).scores()[seat])
