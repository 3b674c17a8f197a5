"""What the dice expert loses against itself with a search that looks two turns further.

Such games are too slow to play by the ten thousand, so the luck is taken out of each. A turn's luck
is how it ended less how it was expected to, by the mover's own exact plan. That averages 0 whatever
the plan's judge believes, so taking it off narrows the interval and cannot move the mean.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numba
import numpy as np

import threepigs
from benchmarks.bots.figures import Figure
from benchmarks.bots.strength import SEED
from threepigs import lab
from threepigs.bots.dice.kernel import network, planning, rules, scoring
from threepigs.bots.dice.kernel.hands import EMPTY_HAND
from threepigs.bots.dice.kernel.jit import Array, Record, compiled, record
from threepigs.bots.dice.kernel.machine import copy, count_bits
from threepigs.bots.dice.kernel.position import POSITION, SEATS, STACKS
from threepigs.bots.dice.kernel.table import TABLE, WORTH, start_luck
from threepigs.bots.dice.kernel.turns import PLANNED, draw_tops, take_turn
from threepigs.bots.dice.layout import pack
from threepigs.bots.dice.pool import weights
from threepigs.games.dice import DiceState

_PAIRS, _MOST_LOST, _LEAST_WORK = 250, 1, 1000
_NETWORK = record(brain=network.BRAIN, judged=np.int64)
_ONE_MORE = record(inner=_NETWORK, table=TABLE)
_TWO_MORE = record(inner=_ONE_MORE, table=TABLE)


@compiled
def _at_once(table: Record, mind: Record, position: Record) -> None:
    mind.judged += 1
    network.judge(table, mind.brain, position)


def _a_turn_later(judge: planning.Judge) -> planning.Judge:
    """Judges a position by planning its turn with that judge, for each way its tops may fall."""
    plan = planning.planner(judge)

    @compiled
    def later(table: Record, mind: Record, position: Record) -> None:
        if rules.is_over(position):
            judge(table, mind.inner, position)
            return
        for seat in range(SEATS):
            table.seen[seat] = 0
        pots = np.int64(0)
        for _ in range(1 << count_bits(position.hidden)):
            odds = 1.0
            for stack in range(STACKS):
                if position.hidden >> stack & 1:
                    share = position.pots[stack] / position.left[stack]
                    odds *= share if pots >> stack & 1 else 1 - share
            copy(mind.table.now, position)
            mind.table.now.flowering, mind.table.now.hidden = position.flowering | pots, 0
            plan(mind.table, mind.inner)
            for seat in range(SEATS):
                table.seen[seat] += odds * mind.table.throwing[0, EMPTY_HAND, seat]
            pots = pots - position.hidden & position.hidden
        table.seen[WORTH] = table.seen[table.now.turn]

    return later


_one_more = _a_turn_later(_at_once)
_two_more = _a_turn_later(_one_more)
_plan, _search = planning.planner(_at_once), planning.planner(_two_more)


@numba.njit(nogil=True)  # type: ignore[untyped-decorator]
def _game(
    table: Record, mind: Record, start: Record, seed: int, game: int
) -> tuple[float, float, int, int]:
    """The expert's share and its luck; and the positions judged by the search, and without it."""
    now, seat, network = table.now, game % 2, mind.inner.inner
    luck, work, usual_work = 0.0, 0, 0
    copy(now, start)
    start_luck(table, seed, game)
    while not rules.is_over(now):
        # The opening's tops are too many to go through, so their luck stays in.
        is_lucky_dip = 0 < count_bits(now.hidden) <= 2
        if is_lucky_dip:
            _one_more(table, mind.inner, now)
            luck -= table.seen[seat]
        draw_tops(table)
        network.judged, is_expert = 0, now.turn == seat
        _plan(table, network)
        luck += table.throwing[0, EMPTY_HAND, seat] * is_lucky_dip
        if not is_expert:
            usual_work, network.judged = usual_work + network.judged, 0
            _search(table, mind)
            work += network.judged
        luck -= table.throwing[0, EMPTY_HAND, seat]
        take_turn(table, PLANNED)
        if is_expert:
            _at_once(table, network, now)
        else:
            _two_more(table, mind, now)
        luck += table.seen[seat]
    scoring.score(now)
    winners = scoring.leaders(now)
    return (winners >> seat & 1) / count_bits(winners), luck, work, usual_work


def play(layers: bytes, seed: int, game: int) -> tuple[float, float, int, int]:
    start = threepigs.load("dice").start()
    assert isinstance(start, DiceState)
    mind = np.frombuffer(bytearray(layers.ljust(_TWO_MORE.itemsize, b"\0")), _TWO_MORE)
    position = np.frombuffer(bytearray(pack(start)), POSITION)
    return tuple(_game(np.zeros(1, TABLE)[0], mind[0], position[0], seed, game))


def _points_lost(shares: Array) -> tuple[float, float]:
    """With the reach of its 95% interval. A pair of games has the expert once in each seat."""
    lost = 100 * (0.5 - shares.reshape(-1, 2).mean(axis=1))
    return lost.mean(), 1.96 * lost.std(ddof=1) / len(lost) ** 0.5


def measure(scale: float) -> Iterator[Figure]:
    games = 2 * max(2, round(_PAIRS * scale))
    with ThreadPoolExecutor(lab.cores()) as pool:
        played = pool.map(partial(play, weights(), SEED), range(games))
        shares, luck, work, usual_work = np.array(list(played)).T
    times = work.sum() / usual_work.sum()
    yield Figure(
        "the search's work, in positions judged",
        f"{times:,.0f} times",
        "1,000 times",
        times >= _LEAST_WORK,
    )
    lost, reach = _points_lost(shares)
    yield Figure(
        f"win share lost in {games:,} games, as they fell", f"{lost:.1f} ± {reach:.1f} points"
    )
    lost, reach = _points_lost(shares - luck)
    measured = f"{lost:.2f} ± {reach:.2f} points"
    yield Figure("the same, without the luck", measured, "1 point", lost + reach <= _MOST_LOST)
