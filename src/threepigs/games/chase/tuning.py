"""Every number that sets the chase game's balance.

Records write down the options, so saved games would outlive a change to their defaults, but a
position's line leaves defaults out. Every other number here is part of the record formats too.
"""

from typing import NamedTuple

from threepigs.engine.options import HEAD_START, Flag, Whole, WholeByPlayers


class Material(NamedTuple):
    strength: int
    ring: int
    """How many steps from the den it lies."""


class Gift(NamedTuple):
    """What actions cost one kind of pig, and how far from its own space it can gather."""

    gather: int
    build: int
    reach: int


USUAL_WALLS = 4
"""The size of house that two dice suit."""
OPTIONS = (
    Whole("players", default=2, low=2, high=3),
    Whole("action_points", default=5, low=2, high=10),
    Whole("walls", default=USUAL_WALLS, low=2, high=6),
    Whole("load", default=2, low=1, high=4),
    Whole("nightfall", default=6, low=1, high=20),
    Whole("rounds", default=40, low=1, high=200),
    # How many pieces lie in the wood, up to a full ring. More sticks help the fast pig most.
    Whole("straw", default=9, low=1, high=15),
    WholeByPlayers("sticks", default=8, by_players={3: 7}, low=1, high=12),
    Whole("bricks", default=4, low=1, high=6),
    Flag("catch_up", default=True),
    Flag("gentle"),
    Flag("fitted_huff"),
    HEAD_START,
)
MATERIALS = {
    "straw": Material(strength=1, ring=3),
    "sticks": Material(strength=2, ring=2),
    "bricks": Material(strength=3, ring=1),
}
GIFTS = {
    "strong": Gift(gather=2, build=0, reach=0),
    "smart": Gift(gather=2, build=2, reach=1),
    "fast": Gift(gather=1, build=2, reach=0),
}
HEAD_STARTS = ((), ("sticks",), ("bricks",), ("bricks", "sticks"), ("bricks", "bricks"))
"""The walls that a seat begins with, by its steps. The last wall is always left to build."""
FIRST_TO_PLAY = "fast"
CATCH_UP = {"strong": 1, "smart": 3}
"""When both of these play, the extra points in the first turn of whichever plays last of all."""
STEP_COST = 1
WOLF_DIE = (0, 1, 1, 1, 2, 2)
HUFF_DIE = (1, 2, 3, 4, 5, 6)
