"""The observations and masks of `encodings/dice.py`, made from the kernel's positions."""

from threepigs.adapters.encodings.dice import MOST_HOUSES, MOST_POINTS, PHASES
from threepigs.adapters.vector.dice import stepping
from threepigs.adapters.vector.dice.stepping import BLOW, BUY, KEEP, ROLL
from threepigs.bots.dice.kernel import rules, scoring
from threepigs.bots.dice.kernel.dice import DICE, ROLLS, WOLF
from threepigs.bots.dice.kernel.jit import Array, Record, inlined
from threepigs.bots.dice.kernel.machine import lowest_bit
from threepigs.bots.dice.kernel.position import NOBODY, STACKS
from threepigs.bots.dice.kernel.table import NO_MOVE

_PHASES, _FACES = len(PHASES), 4


def observe(
    setup: Record, games: Array, chosen: Array, seats: Array, seen: Array, masks: Array
) -> None:
    """Fill in a zeroed row of `seen` and of `masks` for each chosen game, from that seat."""
    for row in range(len(chosen)):
        game = games[chosen[row]]
        at = _turn(game, seats[row], seen, row)
        at = _stacks(game.now, seen, row, at)
        at = _houses(game.now, seats[row], seen, row, at)
        _standing(setup, game.now, seats[row], seen, row, at)
        _mask(game, masks, row)


@inlined
def _turn(game: Record, seat: int, seen: Array, row: int) -> int:
    players = game.now.players
    seen[row, (game.now.turn - seat) % players] = seen[row, players + game.phase] = 1
    rolls = players + _PHASES
    dice = rolls + ROLLS
    showing = dice + DICE * _FACES
    if game.rolls:
        seen[row, rolls + game.rolls - 1] = 1
        for die in range(DICE):
            seen[row, dice + die * _FACES + (game.faces >> 2 * die & 3)] = 1
            seen[row, showing + (game.faces >> 2 * die & 3)] += 1
        for face in range(_FACES):
            seen[row, showing + face] /= DICE
    if game.bought != NO_MOVE:
        seen[row, showing + _FACES + game.bought] = 1
    return int(showing + _FACES + STACKS)


@inlined
def _stacks(now: Record, seen: Array, row: int, at: int) -> int:
    for stack in range(STACKS):
        seen[row, at + stack] = now.left[stack] / 4
        seen[row, at + STACKS + stack] = now.pots[stack] / 4
        top = at + 2 * STACKS + 2 * stack + (now.flowering >> stack & 1)
        seen[row, top] = (now.stocked & ~now.hidden) >> stack & 1
    return at + 4 * STACKS


@inlined
def _houses(now: Record, seat: int, seen: Array, row: int, at: int) -> int:
    for later in range(now.players):
        owner = (seat + later) % now.players
        for place in range(now.built[owner]):
            for material in range(3):
                tiles = now.houses[owner, place] >> 8 * material
                first = at + ((later * MOST_HOUSES + place) * 3 + material) * 4
                seen[row, first], seen[row, first + 1] = tiles & 1, (tiles >> 2 & 7) / 4
                seen[row, first + 2], seen[row, first + 3] = tiles >> 1 & 1, (tiles >> 5 & 7) / 6
    # No player sees the spinner in motion, so the target's parts stay 0.
    return int(at + now.players * MOST_HOUSES * 12 + now.players + MOST_HOUSES)


@inlined
def _standing(setup: Record, now: Record, seat: int, seen: Array, row: int, at: int) -> None:
    players = now.players
    scoring.score(now)
    for later in range(players):
        seen[row, at + 3 * players + later] = now.scores[(seat + later) % players] / MOST_POINTS
    spinner, options = at + 4 * players, at + 4 * players + 3
    for material in range(3):
        if now.earned[material] != NOBODY:
            seen[row, at + material * players + (now.earned[material] - seat) % players] = 1
        sectors = now.spinner[0] + now.spinner[1] + now.spinner[2]
        seen[row, spinner + material] = now.spinner[material] / sectors
    seen[row, options], seen[row, options + 1] = now.awards, now.gentle
    seen[row, options + 2] = setup.empty_stacks / 6


@inlined
def _mask(game: Record, masks: Array, row: int) -> None:
    now = game.now
    masks[row, stepping.ROLL_ACTION] = game.phase == ROLL
    if game.phase == KEEP:
        wolves = 0
        for die in range(DICE):
            wolves |= (game.faces >> 2 * die & 3 == WOLF) << die
        for thrown in range(1 << DICE):
            masks[row, thrown] = thrown & wolves == 0
    elif game.phase == BUY:
        masks[row, stepping.DONE_ACTION] = game.bought != NO_MOVE
        stacks = stepping.offer(now, game)
        for stack in range(STACKS):
            places = rules.places(now, stack % 3) * (stacks >> stack & 1)
            while places:
                masks[row, stepping.buy_action(stack, lowest_bit(places))] = 1
                places &= places - 1
    elif game.phase == BLOW:
        for seat in range(now.players):
            places = rules.targets(now, seat)
            while places:
                masks[row, stepping.blow_action(now, seat, lowest_bit(places))] = 1
                places &= places - 1
