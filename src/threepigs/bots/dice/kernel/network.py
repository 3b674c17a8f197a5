"""Each seat's chance of winning, from a small neural network.

The same weights score every seat, and the scores are shared out by a softmax, so one network serves
any number of players.
"""

import numpy as np

from threepigs.bots.dice.kernel import rules, scoring
from threepigs.bots.dice.kernel.features import FEATURES, SHARED, SIGHT, describe
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined, record
from threepigs.bots.dice.kernel.machine import count_bits, row_adder
from threepigs.bots.dice.kernel.table import LANES, WORTH

WIDE, NARROW = 128, 32
LAYERS = {"first": (FEATURES, WIDE), "second": (WIDE + 1, NARROW), "third": (NARROW,)}
"""The second layer's last row is its bias. The first needs none: some row is always on."""
_DOUBT = 1e-4
"""Keeps the best unfinished game below a won one."""

BRAIN = record(
    **{name: (np.float32, shape) for name, shape in LAYERS.items()},
    shared=(np.float32, WIDE),
    wide=(np.float32, WIDE),
    narrow=(np.float32, NARROW),
    rows=(np.int32, WIDE + 1),
    amounts=(np.float32, WIDE + 1),
    sight=SIGHT,
)

_add_wide, _add_narrow = row_adder(WIDE), row_adder(NARROW)


@compiled
def judge(table: Record, brain: Record, position: Record) -> None:
    """Set `table.seen` to the outlook of a position between turns."""
    scoring.score(position)
    seen, players = table.seen, position.players
    for lane in range(LANES):
        seen[lane] = 0
    if rules.is_over(position):
        winners = scoring.leaders(position)
        for seat in range(players):
            seen[seat] = (winners >> seat & 1) / count_bits(winners)
    else:
        sight, most, total = brain.sight, -np.inf, 0.0
        describe(sight, position)
        rows, amounts = sight.rows[SHARED], sight.amounts[SHARED]
        _add_wide(brain.shared, brain.first, rows, amounts, sight.lengths[SHARED])
        for seat in range(players):
            seen[seat] = _score(brain, seat)
            most = max(most, seen[seat])
        for seat in range(players):
            seen[seat] = _exp(seen[seat] - most)
            total += seen[seat]
        for seat in range(players):
            seen[seat] = seen[seat] / total * (1 - _DOUBT) + _DOUBT / players
    seen[WORTH] = seen[table.now.turn]


@compiled
def _score(brain: Record, seat: int) -> float:
    sight, lit = brain.sight, 0
    _add_wide(brain.wide, brain.first, sight.rows[seat], sight.amounts[seat], sight.lengths[seat])
    for unit in range(WIDE):
        level = brain.shared[unit] + brain.wide[unit]
        brain.rows[np.uint64(lit)], brain.amounts[np.uint64(lit)] = unit, level
        lit += level > 0
    brain.rows[lit], brain.amounts[lit] = WIDE, 1
    _add_narrow(brain.narrow, brain.second, brain.rows, brain.amounts, lit + 1)
    score = np.float32(0)
    for unit in range(NARROW):
        score += max(brain.narrow[unit], np.float32(0)) * brain.third[unit]
    return float(score)


@inlined
def _exp(power: float) -> float:
    """For a power of at most 0, to about six figures, and the same on every machine."""
    small = max(power, -40.0) / 256
    result = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)))
    for _ in range(8):
        result *= result
    return result
