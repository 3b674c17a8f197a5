"""A packed position between two turns or two purchases, with its game's options."""

import numpy as np

from threepigs.bots.dice.kernel.jit import record

SEATS, STACKS = 5, 9
MOST_HOUSES = 25
"""Every door and window, each on its own, and a head start."""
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
