"""How a turn unfolds: roll, then buy or blow, then pass the dice on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Rules, Tell, changed, with_item
from threepigs.games.dice import blowing, buying, houses, rolling, scoring
from threepigs.games.dice.moves import Blow, Buy, Dice, Done, Reroll, Roll, Spinner, Stop, Top
from threepigs.games.dice.rolling import IN_HAND, ROLLS_IN_A_TURN, WOLVES_TO_BLOW
from threepigs.games.dice.tiles import MATERIALS, Stack, emptied, stack_number, undrawn

if TYPE_CHECKING:
    from threepigs.games.dice.state import DiceState, Phase


def _roll(state: DiceState, move: Roll, tell: Tell) -> DiceState:
    return changed(state, phase="throw")


def _reroll(state: DiceState, move: Reroll, tell: Tell) -> DiceState:
    return changed(state, phase="throw", faces=rolling.picked_up(state.faces, move.dice))


def _land(state: DiceState, move: Dice, tell: Tell) -> DiceState:
    seat, faces, rolls = state.turn, move.faces, state.rolls + 1
    tell("rolled", seat=seat, faces=faces, thrown=rolling.in_the_air(state.faces), roll=rolls)
    if faces.count("wolf") >= WOLVES_TO_BLOW:
        return _call_wolf(changed(state, phase="blow", faces=faces, rolls=rolls), tell)
    if rolls == ROLLS_IN_A_TURN:
        return _go_shopping(changed(state, phase="buy", faces=faces, rolls=rolls), tell)
    return changed(state, phase="keep", faces=faces, rolls=rolls)


def _stop(state: DiceState, move: Stop, tell: Tell) -> DiceState:
    tell("stopped", seat=state.turn)
    return _go_shopping(changed(state, phase="buy"), tell)


def _call_wolf(state: DiceState, tell: Tell) -> DiceState:
    tell("wolves", seat=state.turn)
    if blowing.targets(state):
        return state
    tell("nothing_to_blow", seat=state.turn)
    return _end_turn(state, tell)


def _go_shopping(state: DiceState, tell: Tell) -> DiceState:
    if buying.can_buy(state):
        return state
    tell("nothing_to_buy", seat=state.turn)
    return _end_turn(state, tell)


def _buy(state: DiceState, move: Buy, tell: Tell) -> DiceState:
    seat, number = state.turn, stack_number(move.material, move.part)
    tile, stack = state.stacks[number].take()
    village = houses.built(state.houses[seat], move.house, tile)
    place = len(village) - 1 if move.house is None else move.house
    paid = buying.paying_dice(state.faces, state.bought, move.material, move.part)
    material, part, pot = tile
    tell("bought", seat=seat, house=place, dice=paid, material=material, part=part, pot=pot)
    was_first = state.bought is None
    state = changed(
        state,
        stacks=with_item(state.stacks, number, stack),
        houses=with_item(state.houses, seat, village),
        bought=tile,
    )
    if tile.part == "roof":
        tell("completed", seat=seat, house=place)
        state = _earn_award(state, village[place], tell)
    return state if was_first and buying.can_buy(state) else _end_turn(state, tell)


def _earn_award(state: DiceState, house: houses.House, tell: Tell) -> DiceState:
    material = scoring.pure_material(house)
    if state.earned is None or material is None:
        return state
    number = MATERIALS.index(material)
    if state.earned[number] is not None:
        return state
    tell("awarded", seat=state.turn, award=scoring.MATERIAL_AWARDS[number], material=material)
    return changed(state, earned=with_item(state.earned, number, state.turn))


def _decline(state: DiceState, move: Done, tell: Tell) -> DiceState:
    tell("declined", seat=state.turn)
    return _end_turn(state, tell)


def _huff(state: DiceState, move: Blow, tell: Tell) -> DiceState:
    tell("huffed", seat=state.turn, victim=move.seat, house=move.house)
    return changed(state, phase="spin", target=move)


def _blow(state: DiceState, move: Spinner, tell: Tell) -> DiceState:
    assert state.target is not None
    victim, place, material = state.target.seat, state.target.house, move.material
    house = state.houses[victim][place]
    left = house.blown(material)
    lost = [level for level, tile in enumerate(house) if not left or tile.material == material]
    tell("spun", seat=state.turn, material=material)
    if lost:
        tell("blown", victim=victim, house=place, levels=lost, count=len(lost), gone=not left)
    else:
        tell("stood", victim=victim, house=place, material=material)
    village = houses.replaced(state.houses[victim], place, left)
    return _end_turn(changed(state, houses=with_item(state.houses, victim, village)), tell)


def _end_turn(state: DiceState, tell: Tell) -> DiceState:
    phase: Phase
    if emptied(state.stacks) >= state.game.empty_stacks:
        seat, phase = state.turn, "over"
        tell("ended", winners=state.leaders())
    else:
        seat = (state.turn + 1) % state.game.players
        phase = _opening(state.stacks, seat, tell)
    return changed(state, phase=phase, turn=seat, faces=IN_HAND, rolls=0, bought=None, target=None)


def _show_top(state: DiceState, move: Top, tell: Tell) -> DiceState:
    number = stack_number(move.material, move.part)
    tell("revealed", material=move.material, part=move.part, pot=move.pot)
    stacks = with_item(state.stacks, number, state.stacks[number].showing(move.pot))
    return changed(state, stacks=stacks, phase=_opening(stacks, state.turn, tell))


def _opening(stacks: tuple[Stack, ...], seat: int, tell: Tell) -> Phase:
    """The player may roll once every stack's top tile is in view."""
    if undrawn(stacks):
        return "top"
    tell("turn", seat=seat)
    return "roll"


RULES: Rules[DiceState] = {
    Roll: _roll,
    Dice: _land,
    Reroll: _reroll,
    Stop: _stop,
    Buy: _buy,
    Done: _decline,
    Blow: _huff,
    Spinner: _blow,
    Top: _show_top,
}
