"""What may be bought or blown on, and what that does to a position."""

from threepigs.bots.dice.kernel import houses
from threepigs.bots.dice.kernel.dice import AFFORDS
from threepigs.bots.dice.kernel.houses import DOOR, DOORS, ROOF, ROOFS, WINDOWS
from threepigs.bots.dice.kernel.jit import Record, compiled, inlined
from threepigs.bots.dice.kernel.position import NEW, NOBODY

DOOR_STACKS = 0b001001001
"""Shift it by a part for that part's stacks."""


@inlined
def places(position: Record, part: int) -> int:
    """A bit for each place where the player could put a tile of this part."""
    seat = position.turn
    fitting: int = position.doorless[seat] if part == DOOR else position.unfinished[seat]
    return fitting if part == ROOF else fitting | 1 << NEW


@inlined
def on_offer(position: Record, purse: int) -> int:
    """A bit for each stack that the player could buy from."""
    offer: int = AFFORDS[purse] & position.stocked
    return offer if position.unfinished[position.turn] else offer & ~(DOOR_STACKS << ROOF)


@inlined
def buy(position: Record, stack: int, place: int) -> None:
    seat, material, part = position.turn, stack // 3, stack % 3
    house = houses.tile(material, part, _take(position, stack))
    is_new = place == NEW
    place += (position.built[seat] - NEW) * is_new
    position.built[seat] += is_new
    house += position.houses[seat, place]
    _put(position, seat, place, house)
    if position.awards and part == ROOF and position.earned[material] == NOBODY:
        whole = house & DOORS != 0 and house & WINDOWS != 0
        if whole and house == houses.made_of(house, material):
            position.earned[material] = seat


@inlined
def _take(position: Record, stack: int) -> int:
    """Whether the tile shows a flowerpot. The next needs no drawing if all the rest are alike."""
    pot: int = position.flowering >> stack & 1
    left, pots = position.left[stack] - 1, position.pots[stack] - pot
    position.left[stack], position.pots[stack] = left, pots
    position.stocked ^= (left == 0) << stack
    position.to_empty -= left == 0
    position.hidden |= ((pots > 0) & (pots < left)) << stack
    position.flowering ^= (pot ^ ((pots > 0) & (pots == left))) << stack
    return pot


@inlined
def _put(position: Record, seat: int, place: int, house: int) -> None:
    position.houses[seat, place] = house
    others = ~(1 << place)
    position.unfinished[seat] = position.unfinished[seat] & others | (house & ROOFS == 0) << place
    doorless = house & (ROOFS | DOORS) == 0
    position.doorless[seat] = position.doorless[seat] & others | doorless << place


@inlined
def targets(position: Record, seat: int) -> int:
    """A bit for each of a seat's houses that the player may blow on."""
    found: int = position.unfinished[seat] if position.gentle else (1 << position.built[seat]) - 1
    return found * bool(seat != position.turn)


@compiled
def blow(position: Record, seat: int, place: int, material: int) -> None:
    house = houses.blown(position.houses[seat, place], material)
    if house:
        _put(position, seat, place, house)
        return
    last = position.built[seat] - 1
    for moved in range(place, last):
        _put(position, seat, moved, position.houses[seat, moved + 1])
    position.built[seat] = last
    position.houses[seat, last] = 0
    position.unfinished[seat] &= ~(1 << last)
    position.doorless[seat] &= ~(1 << last)


@inlined
def is_over(position: Record) -> bool:
    """Whether the game is over, or will be when this turn ends."""
    return bool(position.to_empty <= 0)


@inlined
def end_turn(position: Record) -> None:
    if not is_over(position):
        position.turn = 0 if position.turn + 1 == position.players else position.turn + 1
