"""Working out a turn exactly: judge every way it can end, then go back through the three rolls."""

from collections.abc import Callable

import numpy as np

from threepigs.bots.dice.kernel import hands, houses, rules, scoring
from threepigs.bots.dice.kernel.choices import next_purchase, try_purchase
from threepigs.bots.dice.kernel.dice import ALL_DICE, DICE, ROLLS, WOLF, showing
from threepigs.bots.dice.kernel.hands import BASKETS, TWO_WOLVES, WHOLE_HANDS, hand_of
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined, variable
from threepigs.bots.dice.kernel.machine import copy, lowest_bit, row_adder
from threepigs.bots.dice.kernel.position import NEW, STACKS
from threepigs.bots.dice.kernel.table import BLOWING, LANES, NO_MOVE, NOTHING, WORTH

Judge = Callable[[Record, Record, Record], None]
"""`judge(table, mind, position)` fills in `table.seen`, for a position after the player's turn."""

_IMPOSSIBLE = np.float32(-1e30)
_CHEAP_STACKS = 0b011
_HURRY = 1e-3
_SECONDS = np.array([sum(int(it >= 0) << n for n, it in enumerate(row)) for row in hands.PAIR])
_mix = row_adder(LANES)


def planner(judge: Judge) -> Callable[[Record, Record], None]:
    """Compiles `plan(table, mind)`, which plans the turn of `table.now` with that judge."""

    @compiled
    def weigh(table: Record, mind: Record, trial: Record, first: int, second: int) -> None:
        rules.end_turn(trial)
        judge(table, mind, trial)
        basket = first >> 5 if second == NO_MOVE else hands.PAIR[first >> 5, second >> 5]
        if table.seen[WORTH] > table.endings[basket, WORTH]:
            table.purchases[basket, 0], table.purchases[basket, 1] = first, second
            for lane in range(LANES):
                table.endings[basket, lane] = table.seen[lane]

    @compiled
    def shop(table: Record, mind: Record) -> None:
        now, trial, none = table.now, table.trial, variable(NO_MOVE)
        first = _next_new_purchase(now, now.stocked & (1 << STACKS) - 1, none)
        while first != NO_MOVE:
            try_purchase(trial, now, first)
            more = now.stocked & _SECONDS[first >> 5]
            second = _next_new_purchase(trial, more, none)
            while second != NO_MOVE:
                try_purchase(table.retrial, trial, second)
                weigh(table, mind, table.retrial, first, second)
                second = _next_new_purchase(trial, more, second)
            weigh(table, mind, trial, first, none)
            first = _next_new_purchase(now, now.stocked & (1 << STACKS) - 1, first)

    @compiled
    def spin(table: Record, mind: Record, seat: int, place: int) -> None:
        now = table.now
        for lane in range(LANES):
            table.spun[lane] = 0
        for material in range(3):
            odds = now.spinner[material] / (now.spinner[0] + now.spinner[1] + now.spinner[2])
            falls = odds > 0 and houses.made_of(now.houses[seat, place], material) != 0
            if falls:
                copy(table.trial, now)
                rules.blow(table.trial, seat, place, material)
                rules.end_turn(table.trial)
                judge(table, mind, table.trial)
            for lane in range(LANES):
                after = table.seen[lane] if falls else table.endings[NOTHING, lane]
                table.spun[lane] += odds * after

    @compiled
    def plan(table: Record, mind: Record) -> None:
        for basket in range(BASKETS):
            table.endings[basket, WORTH] = _IMPOSSIBLE
        shop(table, mind)
        copy(table.trial, table.now)
        rules.end_turn(table.trial)
        judge(table, mind, table.trial)
        _hurry(table)
        for lane in range(LANES):
            table.endings[NOTHING, lane] = table.endings[BLOWING, lane] = table.seen[lane]
        table.target = NO_MOVE
        for seat in range(table.now.players):
            for place in range(table.now.built[seat]):
                if rules.targets(table.now, seat) >> place & 1:
                    spin(table, mind, seat, place)
                    _keep_better_target(table, seat << 5 | place)
        _roll_back(table)

    return plan


@compiled
def _next_new_purchase(position: Record, offer: int, after: int) -> int:
    """Skips a house that is just like an earlier one."""
    while True:
        after = next_purchase(position, offer, after)
        place, is_new = after & 31, True
        for earlier in range(place if place < NEW else 0):
            is_new &= (
                position.houses[position.turn, earlier] != position.houses[position.turn, place]
            )
        if is_new:
            return after


@inlined
def _keep_better_target(table: Record, target: int) -> None:
    if table.target == NO_MOVE or table.spun[WORTH] > table.endings[BLOWING, WORTH]:
        table.target = target
        for lane in range(LANES):
            table.endings[BLOWING, lane] = table.spun[lane]


@compiled
def _hurry(table: Record) -> None:
    """Makes the leader prefer its best purchase to an idle turn, once cheap tiles are gone.

    Dear tiles are easy to avoid, so players who all thought it best to wait would never finish.
    """
    scoring.score(table.now)
    if not table.now.stocked & _CHEAP_STACKS and scoring.leaders(table.now) >> table.now.turn & 1:
        best = _IMPOSSIBLE
        for basket in range(BASKETS):
            best = max(best, table.endings[basket, WORTH])
        table.seen[WORTH] = min(table.seen[WORTH], best - _HURRY)


@compiled
def _roll_back(table: Record) -> None:
    for hand in range(WHOLE_HANDS):
        baskets, best, worth = np.int64(hands.PAYS_FOR[hand]), NOTHING, _IMPOSSIBLE
        while baskets:
            basket = lowest_bit(int(baskets))
            if table.endings[basket, WORTH] > worth:
                best, worth = basket, table.endings[basket, WORTH]
            baskets &= baskets - 1
        table.ending[hand] = best
    for rolls in range(ROLLS - 1, -1, -1):
        outlooks = table.throwing[rolls]
        for lane in range(LANES):
            outlooks[TWO_WOLVES, lane] = table.endings[BLOWING, lane]
        for hand in range(WHOLE_HANDS):
            for lane in range(LANES):
                if rolls == ROLLS - 1:
                    outlooks[hand, lane] = table.endings[table.ending[hand], lane]
                else:
                    outlooks[hand, lane] = table.throwing[rolls + 1, table.kept[hand], lane]
        for hand in range(WHOLE_HANDS, TWO_WOLVES):
            _mix(outlooks[hand], outlooks, hands.MORE[hand], hands.ODDS[hand], 4)
        # Keeping all five is worth no more than stopping or some reroll, so it may stand for both.
        for hand in range(TWO_WOLVES - 1, -1, -1):
            table.kept[hand] = hand
            for die in range(DICE):
                fewer = table.kept[hands.FEWER[hand, die]]
                if outlooks[fewer, WORTH] > outlooks[table.kept[hand], WORTH]:
                    table.kept[hand] = fewer


@compiled
def planned_reroll(table: Record, faces: int, rolls: int) -> int:
    """The dice to throw again; none to stop, which wins a tie."""
    free = ALL_DICE & ~showing(faces, WOLF)
    chosen, dice = 0, -free & free
    best = table.endings[table.ending[hand_of(faces, 0)], WORTH] + 1e-6
    while dice:
        worth = table.throwing[rolls, hand_of(faces, dice), WORTH]
        if worth > best:
            best, chosen = worth, dice
        dice = dice - free & free
    return chosen
