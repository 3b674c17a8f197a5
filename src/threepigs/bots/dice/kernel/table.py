"""All that playing a game needs: the position, its luck, a plan for the turn, and a log."""

import numpy as np

from threepigs.bots.dice.kernel.hands import BASKETS, TWO_WOLVES, WHOLE_HANDS
from threepigs.bots.dice.kernel.jit import Record, inlined, record
from threepigs.bots.dice.kernel.position import POSITION, SEATS

WORTH, LANES = SEATS, 8
"""An outlook holds each seat's chance of winning, and then what the mover makes of it."""
NOTHING, BLOWING = BASKETS, BASKETS + 1
"""The ways for a turn to end, after the baskets."""

# A purchase is `stack << 5 | place`, and a target is `seat << 5 | place`.
NO_MOVE = -1
TOP, ROLL, THROW, REROLL, BUY, BLOW, SPIN = range(7)
LOGGED = 32

TABLE = record(
    now=POSITION,
    trial=POSITION,
    retrial=POSITION,
    luck=np.uint64,
    drawn=np.int64,  # the next 32 random bits, made early so that no branch waits for them
    moves=np.int64,
    log=(np.int32, (LOGGED, 3)),  # a ring of the last moves: kind, move, and how many were legal
    # The plan.
    seen=(np.float32, LANES),  # the outlook of the position judged last
    spun=(np.float32, LANES),
    endings=(np.float32, (BLOWING + 1, LANES)),
    purchases=(np.int32, (BASKETS, 2)),
    target=np.int32,
    ending=(np.int32, WHOLE_HANDS),  # the best that each hand can do
    throwing=(np.float32, (3, TWO_WOLVES + 1, LANES)),  # by the rolls so far, and the dice kept
    kept=(np.int32, TWO_WOLVES),
)

_STEP, _STIR, _SHAKE = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


@inlined
def _mixed(bits: np.uint64) -> np.uint64:
    """Steele, Lea and Flood's SplitMix64."""
    bits = (bits ^ bits >> np.uint64(30)) * _STIR
    bits = (bits ^ bits >> np.uint64(27)) * _SHAKE
    return bits ^ bits >> np.uint64(31)


@inlined
def start_luck(table: Record, seed: int, game: int) -> None:
    table.luck = _mixed(np.uint64(seed) + np.uint64(game) * _STEP)
    below(table, 1)


@inlined
def below(table: Record, limit: int) -> int:
    """A random whole number from 0, for a limit of up to 2**31."""
    number: int = table.drawn * limit >> 32
    table.luck += _STEP
    table.drawn = _mixed(table.luck) >> np.uint64(32)
    return number


@inlined
def note(table: Record, kind: int, move: int, choices: int) -> None:
    line = table.moves & LOGGED - 1
    table.log[line, 0], table.log[line, 1], table.log[line, 2] = kind, move, choices
    table.moves += 1
