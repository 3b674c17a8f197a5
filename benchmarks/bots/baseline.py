"""A dice player that works out its turn as exactly as the expert does, but plays for points.

It shares the expert's planner, so a match between them measures only how they judge a position.
`python -m benchmarks.bots.baseline` tunes its weights further, and prints them.
"""

from collections.abc import Sequence

import numba
import numpy as np

import threepigs
from threepigs.bots.dice.kernel import entries, houses, planning, rules, scoring
from threepigs.bots.dice.kernel.jit import Array, Record, compiled, record
from threepigs.bots.dice.kernel.machine import copy, count_bits
from threepigs.bots.dice.kernel.network import BRAIN
from threepigs.bots.dice.kernel.position import POSITION, STACKS
from threepigs.bots.dice.kernel.table import TABLE, WORTH, start_luck
from threepigs.bots.dice.kernel.turns import PLANNED, draw_tops, take_turn
from threepigs.bots.dice.layout import pack
from threepigs.bots.dice.pool import weights as expert_weights
from threepigs.games.dice import DiceState

TUNED = {
    "best": 0.91,  # the share of its best unfinished house's points that a seat may expect
    "others": 0.3,  # and of its other unfinished houses
    "site": 0.76,  # the points for having any house to put a roof on
    "tempo": 0.88,  # how much of those three is lost when one more tile can end the game
    "risk": 0.0,  # the share of the wolf's worst blow that a seat must expect
    "rival": 0.87,  # what one of the rival's points costs
    "ending": 10.03,  # the points for winning by ending the game, or against losing by it
}
MIND = record(**dict.fromkeys(TUNED, np.float64))
_STEPS = np.array([0.15, 0.15, 0.7, 0.25, 0.2, 0.2, 2.5])
_ROUNDS, _GAMES_A_ROUND = 1500, 400


@compiled
def _prospects(mind: Record, position: Record, seat: int, time_left: float) -> float:
    best = unfinished = 0
    worst, spinner = 0.0, position.spinner
    for place in range(position.built[seat]):
        house = position.houses[seat, place]
        if not house & houses.ROOFS:
            best, unfinished = max(best, houses.points(house)), unfinished + houses.points(house)
            continue
        harm = 0.0
        for material in range(3):
            left = houses.blown(house, material)
            rest = houses.points(left)
            kept = rest + 1.0 if left & houses.ROOFS else rest * mind.best
            harm += spinner[material] * (houses.points(house) + 1 - kept)
        worst = max(worst, harm / (spinner[0] + spinner[1] + spinner[2]))
    hoped = best * mind.best + (unfinished - best) * mind.others + (best > 0) * mind.site
    return float(hoped * time_left - worst * mind.risk)


@compiled
def _judge(table: Record, mind: Record, position: Record) -> None:
    """The mover's lead in points, now and to come. For two players."""
    scoring.score(position)
    seat = table.now.turn
    own, rival = position.scores[seat] * 1.0, position.scores[1 - seat] * 1.0
    if rules.is_over(position):
        winners = scoring.leaders(position)
        own += mind.ending * ((winners >> seat & 1) - (winners >> 1 - seat & 1))
    else:
        time_left = 1 - mind.tempo / _tiles_to_go(position)
        own += _prospects(mind, position, seat, time_left)
        rival += _prospects(mind, position, 1 - seat, time_left)
    table.seen[WORTH] = own - rival * mind.rival


@compiled
def _tiles_to_go(position: Record) -> int:
    stacks, tiles = position.to_empty, 0
    for size in range(1, 5):
        for stack in range(STACKS):
            if stacks and position.left[stack] == size:
                stacks, tiles = stacks - 1, tiles + size
    return tiles


_plan = planning.planner(_judge)


@numba.njit(nogil=True)  # type: ignore[untyped-decorator]
def _duel(
    table: Record, brain: Record, minds: Array, start: Record, seed: int, shares: Array
) -> None:
    """The first mind's share of each game, against the second or else the expert."""
    now = table.now
    for game in range(len(shares)):
        copy(now, start)
        start_luck(table, seed, game)
        while not rules.is_over(now):
            draw_tops(table)
            player = (now.turn + game) % 2
            if player < len(minds):
                _plan(table, minds[player])
            else:
                entries.think(table, brain)
            take_turn(table, PLANNED)
        scoring.score(now)
        winners = scoring.leaders(now)
        shares[game] = (winners >> game % 2 & 1) / count_bits(winners)


def duel(weights: Sequence[Sequence[float]], games: int, seed: int) -> Array:
    """The first player's share of each game, with seats alternated; alone, it plays the expert."""
    start, shares = threepigs.load("dice").start(), np.zeros(games)
    assert isinstance(start, DiceState)
    minds = np.array([tuple(it) for it in weights], MIND)
    brain = np.frombuffer(bytearray(expert_weights().ljust(BRAIN.itemsize, b"\0")), BRAIN)
    position = np.frombuffer(bytearray(pack(start)), POSITION)
    _duel(np.zeros(1, TABLE)[0], brain[0], minds, position[0], seed, shares)
    return shares


def tune() -> dict[str, float]:
    """Spall's simultaneous perturbation: two nudged copies play, and the winner's nudge is kept."""
    rng, weights, history = np.random.default_rng(1), np.array(list(TUNED.values())), []
    for done in range(_ROUNDS):
        nudge = _STEPS * rng.choice([-1, 1], len(_STEPS))
        lead = duel([weights + nudge, weights - nudge], _GAMES_A_ROUND, done).mean() - 0.5
        weights = weights + nudge * lead * 3 * (1 - done / _ROUNDS)
        history.append(weights)
    return dict(zip(TUNED, np.mean(history[_ROUNDS // 2 :], axis=0).round(2).tolist(), strict=True))


if __name__ == "__main__":
    print(tune())
