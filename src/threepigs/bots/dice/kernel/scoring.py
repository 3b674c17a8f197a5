"""Scores, awards and winners."""

from threepigs.bots.dice.kernel import houses
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined
from threepigs.bots.dice.kernel.machine import lowest_bit
from threepigs.bots.dice.kernel.position import NOBODY

FLOWERPOTS, COMPLETE, TALLEST = range(3)
_MATERIAL_AWARD, _END_AWARD = 2, 3


@compiled
def score(position: Record) -> None:
    """Fill in `scores` and `counts`."""
    for seat in range(position.players):
        points = pots = complete = tallest = 0
        roofed = (1 << position.built[seat]) - 1 & ~position.unfinished[seat]
        while roofed:
            house = position.houses[seat, lowest_bit(roofed)]
            points += houses.tile_points(house)
            pots += houses.flowerpots(house)
            complete += 1
            tallest = max(tallest, houses.height(house) * (house & houses.DOORS != 0))
            roofed &= roofed - 1
        position.scores[seat] = points if position.awards else points + pots + complete
        position.counts[FLOWERPOTS, seat] = pots
        position.counts[COMPLETE, seat] = complete
        position.counts[TALLEST, seat] = tallest
    if position.awards:
        _give_awards(position)


@compiled
def _give_awards(position: Record) -> None:
    for award in range(3):
        if position.earned[award] != NOBODY:
            position.scores[position.earned[award]] += _MATERIAL_AWARD
        most, holder = -1, NOBODY
        for seat in range(position.players):
            count = position.counts[award, seat]
            if count >= most:
                most, holder = count, seat if count > most else NOBODY
        if holder != NOBODY:
            position.scores[holder] += _END_AWARD


@inlined
def leaders(position: Record) -> int:
    """A bit for each seat that would win a scored position."""
    best, found = -1, 0
    for seat in range(position.players):
        rank = position.scores[seat] << 5 | position.counts[COMPLETE, seat]
        if rank >= best:
            best, found = rank, 1 << seat | (found if rank == best else 0)
    return found
