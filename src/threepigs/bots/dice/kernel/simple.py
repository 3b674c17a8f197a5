"""The choices of `easy` and `normal`, as in `bots/dice/simple.py`."""

import numpy as np

from threepigs.bots.dice import simple
from threepigs.bots.dice.kernel import houses, rules, scoring
from threepigs.bots.dice.kernel.choices import next_purchase, try_purchase
from threepigs.bots.dice.kernel.dice import ALL_DICE, DICE, ROLLS, WOLF, cost, purse_of, showing
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined, variable
from threepigs.bots.dice.kernel.machine import count_bits, lowest_bit, nth_bit
from threepigs.bots.dice.kernel.table import NO_MOVE, below
from threepigs.bots.dice.simple import A_WIN, FIRST_UNFINISHED, IMPATIENCE, OTHER_UNFINISHED
from threepigs.games.dice.tiles import PARTS

_PLANS = np.array([[*map(PARTS.index, plan), WOLF][:2] for plan in simple.PLANS], np.int32)
"""With nothing else to set aside, a plan sets the wolf aside."""
_HITS = np.zeros((len(PARTS), ROLLS, DICE + 1, DICE + 1))
for _part, _rolls, _free, _hits in np.ndindex(_HITS.shape):
    if _hits <= _free:
        _HITS[_part, _rolls, _free, _hits] = simple.odds_of_hits(PARTS[_part], _rolls, _free, _hits)


@compiled
def easy_reroll(table: Record, faces: int) -> int:
    purse = purse_of(faces)
    if rules.on_offer(table.now, purse) and below(table, 1 << 30) < IMPATIENCE * (1 << 30):
        return 0
    most, commonest = max(purse & 7, purse >> 3 & 7, purse >> 6), 0
    for part in range(3):
        commonest |= (purse >> 3 * part & 7 == most) << part
    favourite = nth_bit(commonest, below(table, count_bits(commonest)))
    return ALL_DICE & ~(showing(faces, favourite) | showing(faces, WOLF))


@compiled
def normal_reroll(position: Record, faces: int, rolls: int) -> int:
    tallest, _ = _unfinished(position)
    best, chosen = -1.0, 0
    for plan in range(len(_PLANS)):
        wanted, banked = _PLANS[plan, 0], _PLANS[plan, 1]
        have, aside = showing(faces, wanted), showing(faces, banked)
        others = ALL_DICE & ~(have | aside | showing(faces, WOLF))
        free, promise = count_bits(others), 0.0
        for hits in range(free + 1):
            tile = _best_tile(position, wanted, count_bits(have) + hits, tallest)
            promise += _HITS[wanted, rolls, free, hits] * tile
        if banked != WOLF:
            promise += _best_tile(position, banked, count_bits(aside), tallest)
        if promise > best:
            best, chosen = promise, others
    return chosen


@compiled
def _unfinished(position: Record) -> tuple[int, int]:
    """The points of the player's best unfinished house, and of all the others."""
    best = total = 0
    for place in range(position.built[position.turn]):
        house = position.houses[position.turn, place]
        if not house & houses.ROOFS:
            best, total = max(best, houses.points(house)), total + houses.points(house)
    return best, total - best


@compiled
def _best_tile(position: Record, part: int, dice: int, unfinished: int) -> float:
    offer, most = rules.on_offer(position, dice << 3 * part), 0
    if not offer:
        return 0.0
    while offer:
        stack = lowest_bit(offer)
        most = max(most, houses.price(stack // 3) + (position.flowering >> stack & 1))
        offer &= offer - 1
    if part != houses.ROOF:
        return most * FIRST_UNFINISHED
    return most + 1 + unfinished * (1 - FIRST_UNFINISHED)


@compiled
def _standing(position: Record) -> float:
    scoring.score(position)
    score: float = position.scores[position.turn]
    if rules.is_over(position):
        return score + (A_WIN if scoring.leaders(position) >> position.turn & 1 else -A_WIN)
    best, others = _unfinished(position)
    return score + best * FIRST_UNFINISHED + others * OTHER_UNFINISHED


@compiled
def normal_purchase(table: Record, offer: int, purse: int, is_first: bool) -> int:
    best = -np.inf if is_first else _standing(table.now)
    chosen, equals = variable(NO_MOVE), 1
    first = next_purchase(table.now, offer, chosen)
    while first != NO_MOVE:
        try_purchase(table.trial, table.now, first)
        worth = _standing(table.trial)
        more = rules.on_offer(table.trial, purse - cost(first >> 5)) & ~(1 << (first >> 5))
        second = next_purchase(table.trial, more if is_first else 0, variable(NO_MOVE))
        while second != NO_MOVE:
            try_purchase(table.retrial, table.trial, second)
            worth = max(worth, _standing(table.retrial))
            second = next_purchase(table.trial, more, second)
        if worth >= best:
            best, equals = worth, equals + 1 if worth == best else 1
            chosen = first if below(table, equals) == 0 else chosen
        first = next_purchase(table.now, offer, first)
    return chosen


@inlined
def _house_worth(house: int) -> float:
    return (
        houses.points(house) + 1.0
        if house & houses.ROOFS
        else houses.points(house) * FIRST_UNFINISHED
    )


@compiled
def normal_target(table: Record) -> int:
    position = table.now
    scoring.score(position)
    leading = 0
    for seat in range(position.players):
        leading = max(leading, position.scores[seat] if seat != position.turn else 0)
    best, chosen, equals = -1.0, NO_MOVE, 0
    for seat in range(position.players):
        for place in range(position.built[seat]):
            house, harm = position.houses[seat, place], 0.0
            for material in range(3):
                lost = _house_worth(house) - _house_worth(houses.blown(house, material))
                harm += position.spinner[material] * lost
            harm *= 2 if position.scores[seat] == leading else 1
            if rules.targets(position, seat) >> place & 1 and harm >= best:
                best, equals = harm, equals + 1 if harm == best else 1
                chosen = seat << 5 | place if below(table, equals) == 0 else chosen
    return chosen
