"""Games that the expert plays against itself, and what each position should have been judged at.

A position's target is the exact value of planning its turn, plus a share of the error that was
found in the position that followed. This is TD(lambda) with the luck of the dice taken out.
"""

from random import Random

import numba
import numpy as np

import threepigs
from threepigs.bots.dice.kernel import entries, features, rules, scoring
from threepigs.bots.dice.kernel.hands import EMPTY_HAND
from threepigs.bots.dice.kernel.jit import Array, Record
from threepigs.bots.dice.kernel.machine import copy
from threepigs.bots.dice.kernel.position import POSITION, SEATS
from threepigs.bots.dice.kernel.table import below
from threepigs.bots.dice.kernel.turns import PLANNED, draw_tops, take_turn
from threepigs.bots.dice.layout import pack
from threepigs.games.dice import DiceGame
from threepigs.games.dice.tiles import MATERIALS, PARTS

LAMBDA = 0.7
_STRAY_ONE_IN, _BEGINNER_ONE_IN = 16, 8
"""Turns, and seats, left to a weaker level: the coach must also judge what people get into."""
_MOST_TURNS = 150


def openings(rng: Random, count: int) -> Array:
    """Starting positions: most for two players with the usual rules, and the rest of every kind."""
    return np.frombuffer(
        bytearray().join(pack(_any_game(rng).start()) for _ in range(count)), POSITION
    )


def _any_game(rng: Random) -> DiceGame:
    unusual = {
        "players": (0.8, rng.choice([3, 3, 4, 5])),
        "awards": (0.5, True),
        "gentle": (0.2, True),
        "empty_stacks": (0.25, rng.randint(1, 6)),
        "spinner": (0.15, {it: rng.randint(0, 4) for it in MATERIALS}),
        "flowerpots": (0.15, {it: rng.randint(0, 4) for it in PARTS}),
    }
    boldness = rng.choice([0, 0, 0, 0.75, 1])
    options = {name: it for name, (odds, it) in unusual.items() if rng.random() < odds * boldness}
    try:
        game = threepigs.load("dice", **options)
    except threepigs.BadOption:
        return _any_game(rng)
    assert isinstance(game, DiceGame)
    return game


@numba.njit  # type: ignore[untyped-decorator]
def seed_luck(table: Record, seed: int) -> None:
    table.luck = seed
    below(table, 1)


@numba.njit(nogil=True)  # type: ignore[untyped-decorator]
def play(table: Record, brain: Record, starts: Array, positions: Array, targets: Array) -> None:
    """Fill `positions` from new games, and `targets` with each seat's chance."""
    now, filled = table.now, 0
    judged, followed = np.zeros((_MOST_TURNS, SEATS)), np.zeros(_MOST_TURNS)
    while filled < len(positions):
        copy(now, starts[below(table, len(starts))])
        beginner = below(table, now.players * _BEGINNER_ONE_IN)
        turns = 0
        while not rules.is_over(now) and turns < min(_MOST_TURNS, len(positions) - filled):
            entries.judge(table, brain)
            copy(positions[filled + turns], now)
            draw_tops(table)
            for seat in range(SEATS):
                judged[turns, seat] = table.seen[seat]
            entries.think(table, brain)
            for seat in range(SEATS):
                targets[filled + turns, seat] = table.throwing[0, EMPTY_HAND, seat]
            strays = now.turn == beginner or below(table, _STRAY_ONE_IN) == 0
            take_turn(table, below(table, PLANNED) if strays else PLANNED)
            followed[turns] = 0 if strays else LAMBDA
            turns += 1
        for turn in range(turns - 2, -1, -1):
            for seat in range(SEATS):
                error = targets[filled + turn + 1, seat] - judged[turn + 1, seat]
                targets[filled + turn, seat] += followed[turn] * error
        filled += turns


@numba.njit(nogil=True)  # type: ignore[untyped-decorator]
def spread(brain: Record, positions: Array, picked: Array, inputs: Array) -> None:
    """Write out the features in full: a row of zeroed `inputs` for each seat of each position."""
    sight, row = brain.sight, 0
    for number in picked:
        position = positions[number]
        scoring.score(position)
        features.describe(sight, position)
        for seat in range(position.players):
            for listing in (np.int64(seat), features.SHARED):
                for n in range(sight.lengths[listing]):
                    inputs[row, sight.rows[listing, n]] = sight.amounts[listing, n]
            row += 1
