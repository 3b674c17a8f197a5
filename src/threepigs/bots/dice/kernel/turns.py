"""Playing a turn at one of the levels, with every move logged."""

from threepigs.bots.dice.kernel import choices, rules, simple
from threepigs.bots.dice.kernel.choices import ANYWHERE, ON_A_HOUSE
from threepigs.bots.dice.kernel.dice import (
    ALL_DICE,
    ROLLS,
    THROWS,
    WOLF,
    cost,
    is_blowing,
    purse_of,
    showing,
)
from threepigs.bots.dice.kernel.hands import hand_of
from threepigs.bots.dice.kernel.jit import Record, inlined
from threepigs.bots.dice.kernel.machine import count_bits, lowest_bit
from threepigs.bots.dice.kernel.planning import planned_reroll
from threepigs.bots.dice.kernel.table import (
    BLOW,
    BUY,
    NO_MOVE,
    REROLL,
    ROLL,
    SPIN,
    THROW,
    TOP,
    below,
    note,
)
from threepigs.bots.dice.simple import OUT_OF

RANDOM, EASY, NORMAL, PLANNED = range(4)
"""The last follows the plan that is on the table. A level's higher bits are its `Rung.lapses`."""


@inlined
def skill_of(level: int) -> int:
    return level & 3


@inlined
def _attending(table: Record, level: int) -> int:
    """The skill that goes into one choice."""
    if level > PLANNED and below(table, OUT_OF) < level >> 2:
        return skill_of(level) - 1
    return skill_of(level)


@inlined
def draw_tops(table: Record) -> None:
    now = table.now
    while now.hidden:
        stack = lowest_bit(now.hidden)
        pot = below(table, now.left[stack]) < now.pots[stack]
        now.flowering |= pot << stack
        now.hidden &= now.hidden - 1
        note(table, TOP, stack << 1 | pot, 0)


@inlined
def take_turn(table: Record, level: int) -> None:
    note(table, ROLL, 0, 1)
    faces, dice, rolls = 0, ALL_DICE, 0
    while dice:
        faces = faces & ~(dice * 3) | int(THROWS[below(table, len(THROWS))]) & dice * 3
        rolls += 1
        note(table, THROW, faces, 0)
        if rolls == ROLLS or is_blowing(faces):
            break
        dice = _reroll(table, _attending(table, level), faces, rolls)
    after = PLANNED if skill_of(level) == PLANNED else level
    if is_blowing(faces):
        _blow(table, EASY if after > PLANNED else after)
    else:
        _shop(table, after, faces)
    rules.end_turn(table.now)


@inlined
def _reroll(table: Record, level: int, faces: int, rolls: int) -> int:
    free = ALL_DICE & ~showing(faces, WOLF)
    if level == RANDOM:
        dice = below(table, 1 << 10) & free
    elif level == EASY:
        dice = simple.easy_reroll(table, faces)
    elif level == NORMAL:
        dice = simple.normal_reroll(table.now, faces, rolls)
    else:
        dice = planned_reroll(table, faces, rolls)
    note(table, REROLL, dice, 1 << count_bits(free))
    return dice


@inlined
def _shop(table: Record, level: int, faces: int) -> None:
    purse, used = purse_of(faces), 0
    for bought in range(2):
        offer = rules.on_offer(table.now, purse) & ~used
        if not offer:
            return
        count = choices.count_purchases(table.now, offer, ANYWHERE)
        skill = _attending(table, level)
        if skill == PLANNED:
            purchase = table.purchases[table.ending[hand_of(faces, 0)], bought]
        elif skill == NORMAL:
            purchase = simple.normal_purchase(table, offer, purse, bought == 0)
        else:
            where, among = ANYWHERE, count + bought
            if skill == EASY:
                among = choices.count_purchases(table.now, offer, ON_A_HOUSE)
                where, among = (ON_A_HOUSE, among) if among else (ANYWHERE, count)
            purchase = choices.nth_purchase(table, offer, where, below(table, among))
        note(table, BUY, purchase, count + bought)
        if purchase == NO_MOVE:
            return
        rules.buy(table.now, purchase >> 5, purchase & 31)
        purse, used = purse - cost(purchase >> 5), 1 << (purchase >> 5)


@inlined
def _blow(table: Record, level: int) -> None:
    now = table.now
    count = choices.count_targets(now, False)
    if not count:
        return
    if level == PLANNED:
        target = table.target
    elif level == NORMAL:
        target = simple.normal_target(table)
    else:
        unfinished = choices.count_targets(now, True) if level == EASY else 0
        among = unfinished if unfinished else count
        target = choices.nth_target(now, unfinished > 0, below(table, among))
    blow_on(table, target, count)


@inlined
def blow_on(table: Record, target: int, count: int) -> None:
    now = table.now
    note(table, BLOW, target, count)
    straw, wood, brick = now.spinner[0], now.spinner[1], now.spinner[2]
    spun = below(table, straw + wood + brick)
    material = (spun >= straw) + (spun >= straw + wood)
    note(table, SPIN, material, 0)
    rules.blow(now, target >> 5, target & 31, material)
