"""Counting the legal purchases and targets, picking one, and stepping through them."""

from threepigs.bots.dice.kernel import rules
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined
from threepigs.bots.dice.kernel.machine import copy, count_bits, lowest_bit, nth_bit
from threepigs.bots.dice.kernel.position import NEW
from threepigs.bots.dice.kernel.table import NO_MOVE, below

ANYWHERE, ON_A_HOUSE = -1, (1 << NEW) - 1


@inlined
def _fits(position: Record, offer: int, where: int, part: int) -> int:
    stacks = count_bits(offer & rules.DOOR_STACKS << part)
    return stacks * count_bits(rules.places(position, part) & where)


@inlined
def count_purchases(position: Record, offer: int, where: int) -> int:
    total = 0
    for part in range(3):
        total += _fits(position, offer, where, part)
    return total


@inlined
def nth_purchase(table: Record, offer: int, where: int, number: int) -> int:
    """A purchase at random, given a random number below their count; no move for one above."""
    part = 0
    for each in range(3):
        number -= _fits(table.now, offer, where, each)
        part += number >= 0
    if part == 3:
        return NO_MOVE
    stacks, places = offer & rules.DOOR_STACKS << part, rules.places(table.now, part) & where
    stack = nth_bit(stacks, below(table, count_bits(stacks)))
    return stack << 5 | nth_bit(places, below(table, count_bits(places)))


@inlined
def _targets(position: Record, seat: int, unfinished_only: bool) -> int:
    return rules.targets(position, seat) & (position.unfinished[seat] if unfinished_only else -1)


@inlined
def count_targets(position: Record, unfinished_only: bool) -> int:
    total = 0
    for seat in range(position.players):
        total += count_bits(_targets(position, seat, unfinished_only))
    return total


@inlined
def nth_target(position: Record, unfinished_only: bool, number: int) -> int:
    """For a number below their count."""
    seat = passed = total = 0
    for each in range(position.players):
        count = count_bits(_targets(position, each, unfinished_only))
        total += count
        seat, passed = seat + (total <= number), passed + count * (total <= number)
    return seat << 5 | nth_bit(_targets(position, seat, unfinished_only), number - passed)


@compiled
def next_purchase(position: Record, offer: int, after: int) -> int:
    """Steps through the purchases on offer, from `NO_MOVE` round to it again."""
    stack, place = after + 1 >> 5, after + 1 & 31
    while offer >> stack:
        places = rules.places(position, stack % 3) >> place if offer >> stack & 1 else 0
        if places:
            return stack << 5 | place + lowest_bit(places)
        stack, place = stack + 1, 0
    return NO_MOVE


@compiled
def try_purchase(trial: Record, position: Record, purchase: int) -> None:
    copy(trial, position)
    rules.buy(trial, purchase >> 5, purchase & 31)
