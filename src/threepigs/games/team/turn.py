"""How a turn unfolds: one die for the wheelbarrow, and then the other for the wolf."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Rules, Tell, changed
from threepigs.engine.track import MATERIALS, Roll, Spin, Spinner
from threepigs.games.team import board
from threepigs.games.team.moves import Add, Dice, Keep

if TYPE_CHECKING:
    from threepigs.games.team.state import TeamState


def _roll(state: TeamState, move: Roll, tell: Tell) -> TeamState:
    return changed(state, phase="throw")


def _land(state: TeamState, move: Dice, tell: Tell) -> TeamState:
    tell("rolled", seat=state.turn, low=move.low, high=move.high)
    return changed(state, phase="keep", dice=(move.low, move.high))


def _push(state: TeamState, move: Keep, tell: Tell) -> TeamState:
    seat, other = state.turn, sum(state.dice) - move.pips
    path = tuple(board.ahead(state.square, step + 1) for step in range(move.pips))
    picture = board.RING[path[-1]]
    tell("pushed", seat=seat, pips=move.pips, other=other, path=path)
    state = changed(state, square=path[-1], dice=(other,))
    if picture == "mother":
        tell("at_mothers", seat=seat)
        return changed(state, phase="add")
    if board.on_offer(state.square, state.pieces):
        return _add(state, Add(picture), tell)
    if picture in MATERIALS:
        tell("not_needed", seat=seat, material=picture)
    else:
        tell("rested", seat=seat)
    return _wolf_walks(state, tell)


def _add(state: TeamState, move: Add, tell: Tell) -> TeamState:
    seat, material = state.turn, move.material
    part = board.PARTS[board.held(state.pieces, material)]
    state = changed(state, pieces=board.given(state.pieces, material, 1))
    tell("added", seat=seat, material=material, part=part)
    if part == board.PARTS[-1]:
        tell("completed", seat=seat, material=material)
    if state.pieces != board.FINISHED:
        return _wolf_walks(state, tell)
    tell("all_built", seat=seat)
    return _end(state, tell)


def _wolf_walks(state: TeamState, tell: Tell) -> TeamState:
    steps = min(state.dice[0], state.to_go)
    will_huff = board.comes_to_huff(state.to_go, steps)
    state = changed(state, to_go=state.to_go - steps, dice=())
    tell("crept", seat=state.turn, steps=steps, to_go=state.to_go)
    if not state.to_go:
        tell("arrived", seat=state.turn)
        return _end(state, tell)
    if will_huff:
        tell("huffing_place", seat=state.turn)
        return changed(state, phase="spin")
    return _end_turn(state, tell)


def _spin(state: TeamState, move: Spin, tell: Tell) -> TeamState:
    return changed(state, phase="spinning")


def _huff(state: TeamState, move: Spinner, tell: Tell) -> TeamState:
    seat, material = state.turn, move.material
    held = board.held(state.pieces, material)
    tell("spun", seat=seat, material=material)
    if board.can_be_blown(state.pieces, material):
        tell("blown", seat=seat, material=material, part=board.PARTS[held - 1])
        state = changed(state, pieces=board.given(state.pieces, material, -1))
    else:
        tell("held" if held else "nothing_there", seat=seat, material=material)
    return _end_turn(state, tell)


def _end_turn(state: TeamState, tell: Tell) -> TeamState:
    seat = (state.turn + 1) % state.game.players
    tell("turn", seat=seat)
    return changed(state, phase="roll", turn=seat)


def _end(state: TeamState, tell: Tell) -> TeamState:
    tell("ended", winners=state.leaders())
    return changed(state, phase="over", dice=())


RULES: Rules[TeamState] = {
    Roll: _roll,
    Dice: _land,
    Keep: _push,
    Add: _add,
    Spin: _spin,
    Spinner: _huff,
}
