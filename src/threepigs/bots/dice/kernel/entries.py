"""The functions that the kernel exports. An argument is one of `RECORDS`, or else an integer."""

from collections.abc import Callable, Sequence

import numpy as np

from threepigs.bots.dice.kernel import hands, network, planning, rules, scoring, turns
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined, record, variable
from threepigs.bots.dice.kernel.machine import copy
from threepigs.bots.dice.kernel.network import BRAIN
from threepigs.bots.dice.kernel.position import POSITION, SEATS
from threepigs.bots.dice.kernel.table import TABLE, start_luck

_MOST_GAMES, _MOST_SEATINGS = 4096, 120

BATCH = record(
    start=POSITION,
    seatings=np.int64,
    levels=(np.int8, (_MOST_SEATINGS, SEATS)),
    seed=np.int64,
    # The games' numbers.
    first=np.int64,
    step=np.int64,
    games=np.int64,
    # How each ended.
    winners=(np.int64, _MOST_GAMES),
    moves=(np.int64, _MOST_GAMES),
    turns=(np.int64, _MOST_GAMES),
    scores=(np.int64, (SEATS, _MOST_GAMES)),
)
RECORDS = {"table": TABLE, "brain": BRAIN, "batch": BATCH}

_plan = planning.planner(network.judge)


@compiled
def think(table: Record, brain: Record) -> None:
    """Plan the turn of `table.now`, whose stacks must all show their tops."""
    _plan(table, brain)


@compiled
def judge(table: Record, brain: Record) -> None:
    network.judge(table, brain, table.now)


@inlined
def take_turn(table: Record, brain: Record, level: int) -> None:
    turns.draw_tops(table)
    if turns.skill_of(level) == turns.PLANNED:
        think(table, brain)
    # Given as a constant, this gets a copy of the turn with nothing of the other levels in it.
    if level == turns.RANDOM:
        turns.take_turn(table, variable(turns.RANDOM))
    else:
        turns.take_turn(table, level)


def play(table: Record, brain: Record, batch: Record) -> None:
    now = table.now
    for row in range(batch.games):
        game, taken = batch.first + row * batch.step, 0
        seating = game % batch.seatings
        copy(now, batch.start)
        start_luck(table, batch.seed, game)
        table.moves = 0
        while not rules.is_over(now):
            take_turn(table, brain, variable(batch.levels[seating, now.turn]))
            taken += 1
        scoring.score(now)
        batch.winners[row] = scoring.leaders(now)
        batch.moves[row], batch.turns[row] = table.moves, taken
        for seat in range(now.players):
            batch.scores[seat, row] = now.scores[seat]


EXPORTS: Sequence[Callable[..., object]]
EXPORTS = (think, judge, take_turn, play, hands.hand_of, planning.planned_reroll)
