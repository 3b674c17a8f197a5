"""Random playouts through the public Python API, beside a Python game from OpenSpiel.

Both sides run the same loop on one core, and count chance moves.
"""

from functools import partial
from importlib import import_module
from random import Random
from typing import Any

import threepigs
from benchmarks.bots.timing import in_turns
from threepigs.games import GAMES

RIVAL = "python_block_dominoes"


def _play_ours(game: threepigs.Game, rng: Random) -> int:
    state, moves = game.start(), 0
    while not state.is_over:
        if state.to_move == threepigs.CHANCE:
            state = state.play(state.draw(rng))
        else:
            state = state.play(rng.choice(state.actions()))
        moves += 1
    return moves


def _play_theirs(game: Any, rng: Random) -> int:
    """Every domino is as likely as another, so the rival is spared the cost of a weighted draw."""
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        moves += 1
    return moves


def measure(seconds: float) -> dict[str, float]:
    """Moves a CPU second for each game and for `RIVAL`, taking about `seconds` in all.

    Every game is new, and nothing is played before the clock starts, so filling the rules' caches
    is part of the time.
    """
    import_module("open_spiel.python.games.block_dominoes")
    rng = Random()
    ours = {name: partial(_play_ours, threepigs.load(name), rng) for name in GAMES}
    theirs = partial(_play_theirs, import_module("pyspiel").load_game(RIVAL), rng)
    return in_turns({**ours, RIVAL: theirs}, seconds)
