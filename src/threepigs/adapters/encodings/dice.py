"""The dice game as numbers."""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from threepigs.adapters.encodings import Encoding
from threepigs.adapters.features import one_hot, proportions
from threepigs.engine import BadOption, Move
from threepigs.games.dice import DiceState
from threepigs.games.dice.houses import Village
from threepigs.games.dice.moves import (
    DICE,
    DONE,
    FACES,
    ROLL,
    STOP,
    Blow,
    Buy,
    Dice,
    Reroll,
    Spinner,
    Top,
)
from threepigs.games.dice.rolling import SIDES
from threepigs.games.dice.state import Phase
from threepigs.games.dice.tiles import MATERIALS, PARTS

MOST_HOUSES = 24
"""Every house has a door or a window, and the game has 12 of each."""
MOST_POINTS = 156
"""All 36 tiles are worth 108, with 36 for flowerpots and 12 for roofed houses. Awards add less."""
PHASES: Sequence[Phase] = ("top", "roll", "throw", "keep", "buy", "blow", "spin", "over")
_STACKS = tuple(product(MATERIALS, PARTS))
_IN_A_STACK = 4
_MOST_EMPTY_STACKS = 6
_MOST_OF_A_PART = {"door": 1, "window": _IN_A_STACK, "roof": 1}
"""In one house, and of one material."""
_MOST_POTS = sum(_MOST_OF_A_PART.values())

_OUTCOMES: Sequence[Move] = (
    *map(Dice, product(*([face for face in FACES if face in sides] for sides in SIDES))),
    *(Top(material, part, pot) for material, part in _STACKS for pot in (False, True)),
    *map(Spinner, MATERIALS),
)


def _actions(seats: Sequence[int]) -> Sequence[Move]:
    thrown = (tuple(die for die in range(DICE) if bits >> die & 1) for bits in range(1, 2**DICE))
    places = (None, *range(MOST_HOUSES))
    return (
        STOP,
        *map(Reroll, thrown),
        ROLL,
        DONE,
        *(Buy(material, part, place) for material, part in _STACKS for place in places),
        *(Blow(seat, house) for seat in seats[1:] for house in range(MOST_HOUSES)),
    )


def _parts(state: DiceState, seats: Sequence[int]) -> Mapping[str, ArrayLike]:
    if any(state.game.head_starts()):
        raise BadOption("Version 0 of the dice game's encoding has no room for a head_start.")
    game, stacks, target, scores = state.game, state.stacks, state.target, state.scores()
    return {
        "turn": one_hot(state.turn, seats),
        "phase": one_hot(state.phase, PHASES),
        "rolls": one_hot(state.rolls, (1, 2, 3)),
        "dice": [one_hot(face, FACES) for face in state.faces],
        "showing": [state.faces.count(face) / DICE for face in FACES],
        "bought": one_hot(state.bought and state.bought[:2], _STACKS),
        "tiles_left": [stack.left / _IN_A_STACK for stack in stacks],
        "pots_left": [stack.pots / _IN_A_STACK for stack in stacks],
        "tops": [one_hot(stack.top, (False, True)) for stack in stacks],
        "houses": _houses([state.houses[seat] for seat in seats]),
        "target_seat": one_hot(target and target.seat, seats),
        "target_house": one_hot(target and target.house, range(MOST_HOUSES)),
        "earned": [one_hot(holder, seats) for holder in state.earned or [None] * len(MATERIALS)],
        "scores": [scores[seat] / MOST_POINTS for seat in seats],
        "spinner": proportions(game.spinner, MATERIALS),
        "options": [game.awards, game.gentle, game.empty_stacks / _MOST_EMPTY_STACKS],
    }


def _houses(villages: Sequence[Village]) -> ArrayLike:
    """The wolf takes a whole material, so no rule minds which of its tiles have the flowerpots."""
    houses = np.zeros((len(villages), MOST_HOUSES, len(MATERIALS), len(PARTS) + 1))
    for owner, village in enumerate(villages):
        for place, house in enumerate(village):
            for material, part, pot in house:
                amounts = houses[owner, place, MATERIALS.index(material)]
                amounts[PARTS.index(part)] += 1 / _MOST_OF_A_PART[part]
                if pot:
                    amounts[-1] += 1 / _MOST_POTS
    return houses


ENCODING = Encoding(outcomes=_OUTCOMES, actions=_actions, parts=_parts)
