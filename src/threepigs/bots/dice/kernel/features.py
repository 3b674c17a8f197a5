"""What the network is told of a position: only what lies on the table for all to see.

A feature is a row of the network's first layer and an amount, and most amounts are 0 and left out.
Each seat has a list of its own, about itself and its chief rival, and all share the table's list.
Changing anything here calls for training the network again.
"""

import numpy as np

from threepigs.bots.dice.kernel import houses
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined, record
from threepigs.bots.dice.kernel.machine import count_bits
from threepigs.bots.dice.kernel.position import NOBODY, SEATS, STACKS
from threepigs.bots.dice.kernel.scoring import COMPLETE

SHARED = SEATS
_TABLE_ROWS, _SEAT_ROWS, _CONTEST_ROWS = 114, 131, 180
FEATURES = _TABLE_ROWS + 2 * _SEAT_ROWS + _CONTEST_ROWS
_LONGEST = 128
_ROOF = 3
"""About what a roof adds to a house's points."""

SIGHT = record(
    rows=(np.int32, (SEATS + 1, _LONGEST)),
    amounts=(np.float32, (SEATS + 1, _LONGEST)),
    lengths=(np.int64, SEATS + 1),
    # The list being written, its length, and the first row of its next feature.
    listing=np.int64,
    length=np.int64,
    row=np.int64,
    # Each seat's best houses, as `points << 24 | house`, best first.
    unfinished=(np.int64, (SEATS, 3)),
    complete=(np.int64, (SEATS, 3)),
)


@inlined
def _add(sight: Record, offset: int, amount: float, rows: int) -> None:
    sight.rows[sight.listing, sight.length] = sight.row + offset
    sight.amounts[sight.listing, sight.length] = amount
    sight.length += amount != 0
    sight.row += rows


@compiled
def _amount(sight: Record, amount: float) -> None:
    _add(sight, 0, amount, 1)


@compiled
def _one_of(sight: Record, number: int, low: int, high: int) -> None:
    _add(sight, min(max(number, low), high) - low, 1.0, high - low + 1)


@compiled
def describe(sight: Record, position: Record) -> None:
    """Fill in the lists for a scored position."""
    for seat in range(position.players):
        _rank_houses(sight, position, seat)
    sight.listing, sight.length, sight.row = SHARED, 0, 0
    _describe_table(sight, position)
    sight.lengths[SHARED] = sight.length
    for seat in range(position.players):
        rival = _chief_rival(sight, position, seat)
        sight.listing, sight.length, sight.row = seat, 0, _TABLE_ROWS
        _describe_seat(sight, position, seat)
        _describe_seat(sight, position, rival)
        _describe_contest(sight, position, seat, rival)
        sight.lengths[seat] = sight.length


@inlined
def _points(position: Record, house: int) -> int:
    return houses.tile_points(house) + (0 if position.awards else houses.flowerpots(house))


@compiled
def _rank_houses(sight: Record, position: Record, seat: int) -> None:
    for rank in range(3):
        sight.unfinished[seat, rank] = sight.complete[seat, rank] = 0
    for place in range(position.built[seat]):
        house = position.houses[seat, place]
        ranked = sight.complete if house & houses.ROOFS else sight.unfinished
        house |= _points(position, house) << 24
        for rank in range(3):
            ranked[seat, rank], house = (
                max(house, ranked[seat, rank]),
                min(house, ranked[seat, rank]),
            )


@inlined
def _reach(sight: Record, position: Record, seat: int) -> int:
    """A seat's score with one more roof."""
    best = sight.unfinished[seat, 0] >> 24
    return int(position.scores[seat] + (best + _ROOF if best else 0))


@compiled
def _chief_rival(sight: Record, position: Record, seat: int) -> int:
    chief, most = NOBODY, -1
    for later in range(position.players):
        rival = position.turn + later
        rival -= position.players if rival >= position.players else 0
        threat = position.scores[rival] + _reach(sight, position, rival)
        if rival != seat and threat > most:
            chief, most = rival, threat
    return chief


@compiled
def _describe_table(sight: Record, position: Record) -> None:
    _one_of(sight, position.players, 2, SEATS)
    _amount(sight, position.awards * 1.0)
    _amount(sight, position.gentle * 1.0)
    spinner = position.spinner
    for material in range(3):
        _amount(sight, spinner[material] / (spinner[0] + spinner[1] + spinner[2]))
        _amount(sight, 1.0 if position.awards and position.earned[material] == NOBODY else 0.0)
    for stack in range(STACKS):
        left, pots = position.left[stack], position.pots[stack]
        top = pots / left if position.hidden >> stack & 1 else position.flowering >> stack & 1
        _one_of(sight, left, 0, 4)
        _amount(sight, top)
        _amount(sight, (pots - top) * 0.5)
    _one_of(sight, position.to_empty, 1, 6)
    tiles = _nearest_end(position, 0)
    _one_of(sight, tiles, 1, 12)
    _amount(sight, tiles * 0.1)
    effort = _nearest_end(position, 1)
    _one_of(sight, effort, 1, 19)
    _amount(sight, effort * 0.05)


@compiled
def _nearest_end(position: Record, dearer: int) -> int:
    """The fewest tiles that would end the game, with so much extra for each step up in price."""
    stacks, total = position.stocked & (1 << STACKS) - 1, 0
    for _ in range(position.to_empty):
        least = 1 << 20
        for stack in range(STACKS):
            effort = position.left[stack] * (1 + dearer * (stack // 3))
            least = min(least, effort << 4 | stack if stacks >> stack & 1 else least)
        stacks, total = stacks & ~(1 << (least & 15)), total + (least >> 4)
    return total


@compiled
def _describe_seat(sight: Record, position: Record, seat: int) -> None:
    wait = seat - position.turn
    _one_of(sight, wait + position.players if wait < 0 else wait, 0, SEATS - 1)
    _amount(sight, position.scores[seat] * 0.1)
    _one_of(sight, position.counts[COMPLETE, seat], 0, 4)
    _one_of(sight, count_bits(position.unfinished[seat]), 0, 4)
    _one_of(sight, count_bits(position.doorless[seat]), 0, 2)
    for award in range(3):
        _amount(sight, position.counts[award, seat] * position.awards * 0.3)
    for rank in range(3):
        _describe_unfinished(sight, position, sight.unfinished[seat, rank] & 0xFFFFFF)
    _describe_risks(sight, position, seat)


@compiled
def _describe_unfinished(sight: Record, position: Record, house: int) -> None:
    if not house:
        sight.row += 26
        return
    _one_of(sight, _points(position, house), 2, 15)
    _amount(sight, _points(position, house) * 0.2)
    _amount(sight, 1.0 if house & houses.DOORS else 0.0)
    _amount(sight, houses.height(house) * position.awards * 0.5)
    _amount(sight, houses.flowerpots(house) * position.awards * 0.5)
    _amount(sight, position.awards * (1.0 if house & houses.DOORS else 0.0))
    whole = (house & houses.DOORS != 0) + (house & houses.WINDOWS != 0)
    for material in range(3):
        share = houses.made_of(house, material)
        _amount(sight, _points(position, share) * 0.2)
        may_earn = position.awards and share == house and position.earned[material] == NOBODY
        _amount(sight, whole * whole * 0.25 if may_earn else 0.0)
    _amount(sight, 1.0 if house & houses.WINDOWS else 0.0)


@inlined
def _loss(position: Record, house: int, material: int) -> int:
    """The points that the wolf would take off a complete house's score."""
    left = houses.blown(house, material)
    if position.gentle or not house:
        return 0
    if left & houses.ROOFS:
        return _points(position, house) - _points(position, left)
    return _points(position, house) + (0 if position.awards else 1)


@compiled
def _describe_risks(sight: Record, position: Record, seat: int) -> None:
    spinner, worst = position.spinner, 0.0
    for rank in range(3):
        house, risk = sight.complete[seat, rank] & 0xFFFFFF, 0
        for material in range(3):
            loss = _loss(position, house, material)
            risk += spinner[material] * loss
            _amount(sight, loss * 0.15)
        worst = max(worst, risk / (spinner[0] + spinner[1] + spinner[2]))
        # What would be left to roof again.
        roofless = 0
        for material in range(3):
            if houses.made_of(house, material) & houses.ROOFS and not position.gentle:
                roofless = _points(position, houses.blown(house, material))
        _amount(sight, roofless * 0.2)
    _amount(sight, worst * 0.25)
    _one_of(sight, int(worst * 1.5), 0, 17)


@compiled
def _describe_contest(sight: Record, position: Record, seat: int, rival: int) -> None:
    """The margins that decide a game: as things stand, and with a roof for one side or both."""
    own, theirs = position.scores[seat], position.scores[rival]
    own_reach, their_reach = _reach(sight, position, seat), _reach(sight, position, rival)
    # Whether a margin is safe depends on who moves first, so each order has its own rows.
    first = (seat - position.turn) % position.players < (rival - position.turn) % position.players
    houses_ahead = position.counts[COMPLETE, seat] - position.counts[COMPLETE, rival]
    _one_of(sight, own - theirs, -15, 15)
    _amount(sight, (own - theirs) * 0.15)
    _one_of(sight, min(max(houses_ahead, -1), 1) if own == theirs else 2, -1, 2)
    _one_of(sight, own_reach - their_reach, -12, 12)
    for order in range(2):
        if first == order:
            _one_of(sight, own_reach - theirs, -9, 14)
            _one_of(sight, own - their_reach, -14, 9)
        else:
            sight.row += 48
    for award in range(3):
        lead = position.counts[award, seat] - position.counts[award, rival]
        _add(sight, min(max(lead, -3), 3) + 3, position.awards * 1.0, 7)
    _amount(sight, 1.0 if first else 0.0)
    _amount(sight, (own_reach - their_reach) * 0.15)
