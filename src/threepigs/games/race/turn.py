"""How a turn unfolds: roll and hop, then collect a piece or meet the wolf."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Rules, Tell, changed, with_item
from threepigs.engine.track import MATERIALS, Roll, Spin, Spinner
from threepigs.games.race import robbing, track
from threepigs.games.race.moves import Die, Take
from threepigs.games.race.pigs import Pig

if TYPE_CHECKING:
    from threepigs.games.race.state import RaceState


def _roll(state: RaceState, move: Roll, tell: Tell) -> RaceState:
    return changed(state, phase="throw")


def _hop(state: RaceState, move: Die, tell: Tell) -> RaceState:
    seat, pig = state.turn, state.pigs[state.turn]
    path = track.path(state.game.track, pig.place, move.pips, pig.going_home)
    picture = track.picture(state.game.track, path[-1])
    tell("rolled", seat=seat, pips=move.pips)
    tell("hopped", seat=seat, start=pig.place, path=path, picture=picture)
    pig = Pig(path[-1], pig.pieces)
    if picture in MATERIALS:
        pig = _collect(seat, pig, picture, tell)
    state = changed(state, die=move.pips, pigs=with_item(state.pigs, seat, pig))
    if picture == "middle":
        tell("safe", seat=seat)
        tell("ended", winners=[seat])
        return changed(state, phase="over")
    if picture == "wolf":
        tell("wolf", seat=seat)
        return changed(state, phase="spin")
    if picture not in MATERIALS:
        tell("rested", seat=seat, picture=picture)
    return _end_turn(state, tell)


def _collect(seat: int, pig: Pig, material: str, tell: Tell) -> Pig:
    if pig.has_house(material):
        tell("not_needed", seat=seat, material=material)
        return pig
    tell("collected", seat=seat, material=material, holds=pig.holds(material) + 1)
    return _slot_in(seat, pig, material, tell)


def _slot_in(seat: int, pig: Pig, material: str, tell: Tell) -> Pig:
    pig = pig.given(material, 1)
    if pig.has_house(material):
        tell("completed", seat=seat, material=material)
    if pig.going_home:
        tell("going_home", seat=seat)
    return pig


def _spin(state: RaceState, move: Spin, tell: Tell) -> RaceState:
    return changed(state, phase="spinning")


def _meet_wolf(state: RaceState, move: Spinner, tell: Tell) -> RaceState:
    seat, material = state.turn, move.material
    state = changed(state, spinner=material)
    tell("spun", seat=seat, material=material)
    if material == "bricks":
        tell("worn_out", seat=seat)
    elif state.game.gentle:
        state = _with_pig(state, seat, _collect(seat, state.pigs[seat], material, tell))
    elif robbing.victims(state):
        return changed(state, phase="take")
    else:
        tell("nothing_to_take", seat=seat, material=material)
    return _end_turn(state, tell)


def _rob(state: RaceState, move: Take, tell: Tell) -> RaceState:
    seat, victim, material = state.turn, move.seat, state.spinner
    assert material is not None
    kept = not state.pigs[seat].has_house(material)
    tell("huffed", seat=seat, victim=victim)
    tell("robbed", seat=seat, victim=victim, material=material, kept=kept)
    if kept:
        state = _with_pig(state, seat, _slot_in(seat, state.pigs[seat], material, tell))
    else:
        tell("returned", seat=seat, material=material)
    robbed = state.pigs[victim].given(material, -1)
    if robbed.place.area == "lane":
        gate = track.gate(state.game.track)
        tell("sent_back", seat=victim, start=robbed.place, place=gate)
        robbed = Pig(gate, robbed.pieces)
    return _end_turn(_with_pig(state, victim, robbed), tell)


def _with_pig(state: RaceState, seat: int, pig: Pig) -> RaceState:
    return changed(state, pigs=with_item(state.pigs, seat, pig))


def _end_turn(state: RaceState, tell: Tell) -> RaceState:
    seat = (state.turn + 1) % state.game.players
    tell("turn", seat=seat)
    return changed(state, phase="roll", turn=seat)


RULES: Rules[RaceState] = {Roll: _roll, Die: _hop, Spin: _spin, Spinner: _meet_wolf, Take: _rob}
