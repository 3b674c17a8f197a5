"""The compiled functions that Python calls. Importing this compiles them, or reads the cache."""

from numba import int64

from threepigs.bots.dice.kernel import network, planning, rules, scoring, turns
from threepigs.bots.dice.kernel.jit import Array, Record, entry
from threepigs.bots.dice.kernel.machine import copy
from threepigs.bots.dice.kernel.network import BRAIN
from threepigs.bots.dice.kernel.position import POSITION
from threepigs.bots.dice.kernel.table import TABLE, start_luck

_plan = planning.planner(network.judge)


@entry(TABLE, BRAIN)
def think(table: Record, brain: Record) -> None:
    """Plan the turn of `table.now`, whose stacks must all show their tops."""
    _plan(table, brain)


@entry(TABLE, BRAIN)
def judge(table: Record, brain: Record) -> None:
    network.judge(table, brain, table.now)


@entry(TABLE, int64, int64)
def planned_reroll(table: Record, faces: int, rolls: int) -> int:
    return planning.planned_reroll(table, faces, rolls)


@entry(TABLE)
def draw_tops(table: Record) -> None:
    turns.draw_tops(table)


@entry(TABLE, int64)
def take_turn(table: Record, level: int) -> None:
    turns.take_turn(table, level)


@entry(TABLE, BRAIN, POSITION, int64[:, ::1], int64, int64, int64, int64[:, ::1])
def play(
    table: Record,
    brain: Record,
    start: Record,
    seatings: Array,
    seed: int,
    first: int,
    step: int,
    results: Array,
) -> None:
    """Fill in a row for each game: its winners, moves and turns, and then its scores."""
    now = table.now
    for row in range(len(results)):
        game, taken = first + row * step, 0
        seating = game % len(seatings)
        copy(now, start)
        start_luck(table, seed, game)
        table.moves = 0
        while not rules.is_over(now):
            turns.draw_tops(table)
            level = seatings[seating, now.turn]
            if level == turns.PLANNED:
                think(table, brain)
            take_turn(table, level)
            taken += 1
        scoring.score(now)
        results[row, 0], results[row, 1], results[row, 2] = scoring.leaders(now), table.moves, taken
        for seat in range(now.players):
            results[row, 3 + seat] = now.scores[seat]
