"""Plays the chase between experts, and takes the luck out of each result.

A throw's luck is the chance after it, less the mean over all that could have been thrown. That is
zero on average however wrong the estimate is, so a result without it has the same mean as the
result itself, and far less spread.
"""

from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

import threepigs
from threepigs import bots
from threepigs.games.chase import ChaseState

Floats: TypeAlias = NDArray[np.float64]


class Played(NamedTuple):
    """The first two have a row for each of `states`, which are the choices of the game."""

    chances: Floats
    fair: Floats
    """The result, without the luck that was still to come."""
    states: list[ChaseState]
    end: ChaseState


def luck_of(state: ChaseState, after: ChaseState) -> Floats:
    if state.phase == "scatter":
        return np.zeros(state.game.players)  # Weighing every first wood would take too long.
    mean = sum(odds * np.array(bots.chances(state.play(it))) for it, odds in state.chances())
    luck: Floats = np.array(bots.chances(after)) - mean
    return luck


def play(state: ChaseState, rng: Random) -> Played:
    expert, luck = threepigs.bot("expert", 0), np.zeros(state.game.players)
    states, chances, so_far = [], [], []
    while not state.is_over:
        if state.to_move == threepigs.CHANCE:
            before, state = state, state.play(state.draw(rng))
            luck = luck + luck_of(before, state)
        else:
            states.append(state)
            chances.append(bots.chances(state))
            so_far.append(luck)
            state = state.play(expert.choose(state))
    fair = np.array(bots.chances(state)) - (luck - np.array(so_far))
    return Played(np.array(chances), fair, states, state)
