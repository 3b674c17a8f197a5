"""A packed position between two turns or two purchases, with its game's options."""

import numpy as np
from numpy.typing import NDArray

from threepigs.bots.dice.kernel import houses
from threepigs.bots.dice.kernel.jit import record
from threepigs.games.dice import DiceState
from threepigs.games.dice.houses import House
from threepigs.games.dice.tiles import MATERIALS, PARTS

SEATS, STACKS = 5, 9
MOST_HOUSES = 24
"""Every door and window, each on its own."""
NEW = MOST_HOUSES
"""The place of a tile that starts a house."""
NOBODY = -1

POSITION = record(
    players=np.int32,
    awards=np.int32,
    gentle=np.int32,
    spinner=(np.int32, 3),
    turn=np.int32,
    to_empty=np.int32,  # the game is over when a turn leaves this at 0 or less
    # A bit for each stack, numbered material * 3 + part.
    stocked=np.int32,
    hidden=np.int32,  # its top is still to be drawn
    flowering=np.int32,  # its top shows a flowerpot
    left=(np.int8, STACKS),
    pots=(np.int8, STACKS),
    earned=(np.int8, 3),
    built=(np.int8, SEATS),
    # For each seat, a bit for each of its houses.
    unfinished=(np.int32, SEATS),
    doorless=(np.int32, SEATS),  # and unfinished
    houses=(np.int32, (SEATS, MOST_HOUSES)),
    # Only true after `scoring.score`.
    scores=(np.int32, SEATS),
    counts=(np.int32, (3, SEATS)),  # what each of the three end awards is given for
)


def pack(state: DiceState) -> NDArray[np.void]:
    """An array of one position. The dice are left out."""
    game, stacks = state.game, state.stacks
    packed = np.zeros(1, POSITION)
    fields = {
        "players": game.players,
        "awards": game.awards,
        "gentle": game.gentle,
        "spinner": [game.spinner[material] for material in MATERIALS],
        "turn": state.turn,
        "to_empty": game.empty_stacks - sum(not stack.left for stack in stacks),
        "stocked": _bits([stack.left > 0 for stack in stacks]),
        "hidden": _bits([stack.awaits_top for stack in stacks]),
        "flowering": _bits([bool(stack.top) for stack in stacks]),
        "left": [stack.left for stack in stacks],
        "pots": [stack.pots for stack in stacks],
        "earned": [NOBODY if seat is None else seat for seat in state.earned or [None] * 3],
    }
    for name, value in fields.items():
        packed[name] = value
    for seat, village in enumerate(state.houses):
        packed["built"][0, seat] = len(village)
        packed["unfinished"][0, seat] = _bits([not house.has_roof for house in village])
        packed["doorless"][0, seat] = _bits([house.accepts("door") for house in village])
        packed["houses"][0, seat, : len(village)] = [_number(house) for house in village]
    return packed


def _bits(flags: list[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def _number(house: House) -> int:
    return sum(houses.tile(MATERIALS.index(m), PARTS.index(part), pot) for m, part, pot in house)
