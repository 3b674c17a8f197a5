"""How far the chase's graph moves for a best move, which should be hardly at all."""

from collections.abc import Iterator
from random import Random

import numpy as np

import threepigs
from benchmarks.bots.figures import Figure
from benchmarks.bots.strength import SEED

_GAMES, _MOST = 60, 5


def _steps(game: threepigs.Game, rng: Random) -> Iterator[float]:
    states, moves, expert = [game.start()], [], threepigs.bot("expert")
    while not (state := states[-1]).is_over:
        moves.append(expert.choose(state) if state.actions() else state.draw(rng))
        states.append(state.play(moves[-1]))
    rows = 100 * np.array(threepigs.review(threepigs.Record(game, moves=tuple(moves))).chances)
    steps = np.abs(np.diff(rows, axis=0)).max(axis=1)
    return (step for step, state in zip(steps, states, strict=False) if state.actions())


def measure(scale: float) -> Iterator[Figure]:
    games = [
        threepigs.load("chase", players=2 + it % 2) for it in range(max(2, round(_GAMES * scale)))
    ]
    rng = Random(SEED)
    steps = [step for game in games for step in _steps(game, rng)]
    usual, most = np.percentile(steps, [99, 100])
    measured = f"{usual:.1f} points at the 99th percentile, {most:.1f} at most"
    yield Figure(
        f"the chase's graph, over {len(steps):,} best moves",
        measured,
        f"{_MOST} points",
        most <= _MOST,
    )
