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


class CatchUp(NamedTuple):
    """Each pig's extra points in its first turn."""

    plain: tuple[int, ...]
    fitted: dict[int, tuple[int, ...]]
    """By the walls in a house. Other sizes take the nearest."""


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
    Flag("fitted"),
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
CATCH_UP: dict[tuple[str | None, ...], CatchUp] = {
    ("strong", "smart"): CatchUp((0, 3), {3: (2, 4), 4: (2, 5), 5: (2, 5)}),
    ("smart", "strong"): CatchUp((0, 1), {3: (0, 2), 4: (0, 1), 5: (0, 1)}),
    ("fast", "strong"): CatchUp((0, 0), {3: (1, 2), 4: (1, 1), 5: (1, 1)}),
    ("fast", "smart"): CatchUp((0, 0), {3: (0, 0), 4: (0, 0), 5: (1, 2)}),
    ("fast", "strong", "smart"): CatchUp((0, 0, 3), {3: (0, 0, 3), 4: (2, 1, 3), 5: (3, 1, 3)}),
    ("fast", "smart", "strong"): CatchUp((0, 0, 1), {3: (1, 3, 2), 4: (0, 1, 1), 5: (5, 5, 5)}),
}
"""By the order of play."""
STEP_COST = 1
WOLF_DIE = (0, 1, 1, 1, 2, 2)
HUFF_DIE = (1, 2, 3, 4, 5, 6)
