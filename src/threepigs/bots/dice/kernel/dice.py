"""The five dice as one number: two bits each, for door, window, roof or wolf.

A set of dice has the lower of those two bits. A purse counts unspent dice, in three bits a part.
"""

from itertools import product

import numpy as np

from threepigs.bots.dice.kernel.houses import DOOR, ROOF, WINDOW, price
from threepigs.bots.dice.kernel.jit import inlined
from threepigs.bots.dice.kernel.machine import count_bits
from threepigs.bots.dice.kernel.position import STACKS

WOLF = 3
_WOLF_DIE = (DOOR, DOOR, WINDOW, WINDOW, ROOF, WOLF)
_PLAIN_DIE = (DOOR, DOOR, WINDOW, WINDOW, ROOF, ROOF)
SIDES = (_WOLF_DIE, _WOLF_DIE, _WOLF_DIE, _PLAIN_DIE, _PLAIN_DIE)
DICE, ROLLS = 5, 3
ALL_DICE = 0b0101010101

THROWS = np.array(
    list(map(sum, product(*([face << 2 * die for face in it] for die, it in enumerate(SIDES))))),
    np.int16,
)
"""Every way that five dice can land, all equally likely."""


@inlined
def showing(faces: int, face: int) -> int:
    different = faces ^ face * ALL_DICE
    return ~(different | different >> 1) & ALL_DICE


@inlined
def is_blowing(faces: int) -> bool:
    wolves = showing(faces, WOLF)
    return wolves & wolves - 1 != 0


@inlined
def purse_of(faces: int) -> int:
    doors, windows = count_bits(showing(faces, DOOR)), count_bits(showing(faces, WINDOW))
    return doors | windows << 3 | count_bits(showing(faces, ROOF)) << 6


@inlined
def cost(stack: int) -> int:
    """What a tile takes from a purse."""
    return price(stack // 3) << 3 * (stack % 3)


AFFORDS = np.array(
    [
        sum((purse & 7 << 3 * (it % 3) >= cost(it)) << it for it in range(STACKS))
        for purse in range(1 << 9)
    ],
    np.int16,
)
"""The stacks that each purse could pay for."""
