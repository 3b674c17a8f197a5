"""How the game unfolds: picks, then turns, each followed by the wolf, new pieces and any huff."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from threepigs.engine import Rules, Tell, changed, with_item
from threepigs.games.chase import houses, wolf
from threepigs.games.chase.moves import Build, Drop, End, Gather, Huff, Pick, Scatter, Step, Wolf
from threepigs.games.chase.pigs import Pig
from threepigs.games.chase.tuning import FIRST_TO_PLAY, STEP_COST
from threepigs.games.chase.wood import DEN, HOMES, MATERIAL_AT

if TYPE_CHECKING:
    from threepigs.games.chase.state import ChaseState


def _with_pig(state: ChaseState, pig: Pig, cost: int = 0) -> ChaseState:
    return changed(state, pigs=with_item(state.pigs, state.turn, pig), points=state.points - cost)


def _pick(state: ChaseState, move: Pick, tell: Tell) -> ChaseState:
    tell("picked", seat=state.turn, pig=move.pig)
    state = _with_pig(state, state.pig._replace(kind=move.pig))
    if state.turn:
        tell("turn", seat=state.turn - 1)
        return changed(state, turn=state.turn - 1)
    owed = tuple(Counter(state.game.pieces).elements())
    return changed(state, phase="scatter", turn=first_to_play(state), owed=owed)


def first_to_play(state: ChaseState) -> int:
    return state.roles().index(FIRST_TO_PLAY) if FIRST_TO_PLAY in state.roles() else 0


def _step(state: ChaseState, move: Step, tell: Tell) -> ChaseState:
    pig = state.pig
    tell("stepped", seat=state.turn, start=pig.space, space=move.space)
    return _with_pig(state, pig.at(move.space), STEP_COST)


def _gather(state: ChaseState, move: Gather, tell: Tell) -> ChaseState:
    pig, material = state.pig, MATERIAL_AT[move.space]
    tell("gathered", seat=state.turn, space=move.space, material=material)
    state = changed(state, pieces=state.pieces - {move.space}, owed=(*state.owed, material))
    return _with_pig(state, pig.carrying((*pig.load, material)), pig.gift.gather)


def _drop(state: ChaseState, move: Drop, tell: Tell) -> ChaseState:
    tell("dropped", seat=state.turn, material=move.material, space=state.pig.space)
    return _with_pig(state, state.pig.without(move.material))


def _build(state: ChaseState, move: Build, tell: Tell) -> ChaseState:
    seat, pig, room, material = state.turn, state.pig, state.game.walls, move.material
    slot = houses.slot_for(pig.walls, material, room)
    assert slot is not None
    walls = (*pig.walls[:slot], material, *pig.walls[slot + 1 :])
    strength = houses.strength(walls)
    wall = {"seat": seat, "wall": slot, "material": material, "strength": strength}
    if slot < len(pig.walls):
        tell("rebuilt", **wall, old=pig.walls[slot])
    else:
        tell("built", **wall)
        if len(walls) == room:
            tell("finished", seat=seat, strength=strength)
            state = changed(state, finished=(*state.finished, seat))
    return _with_pig(state, pig.without(material)._replace(walls=walls), pig.gift.build)


def _end(state: ChaseState, move: End, tell: Tell) -> ChaseState:
    seat, space = state.turn, state.pig.space
    at_home = space == state.home
    tell("stopped", seat=seat, space=space, at_home=at_home)
    left = state.turns_to_nightfall
    if state.finished[:1] == (seat,):
        left = state.game.nightfall if left is None else left - 1
    state = changed(state, phase="wolf", points=0, turns_to_nightfall=left)
    return _restock(state, tell) if at_home else state


def _wolfs_share(state: ChaseState, pieces: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """What the wolf takes of a load or a house, and what he leaves."""
    if not (state.game.gentle and pieces):
        return pieces, ()
    slot = houses.weakest(pieces)
    return (pieces[slot],), pieces[:slot] + pieces[slot + 1 :]


def _give_chase(state: ChaseState, move: Wolf, tell: Tell) -> ChaseState:
    seat, pig = state.turn, state.pig
    path = wolf.run(state.wolf, pig.space, move.roll)
    stop = path[-1] if path else state.wolf
    tell("chased", seat=seat, roll=move.roll, start=state.wolf, path=path, space=stop)
    if stop != pig.space:
        tell("escaped", seat=seat)
        return _restock(changed(state, wolf=stop), tell)
    lost, kept = _wolfs_share(state, pig.load)
    tell("caught", seat=seat, space=stop, lost=lost, home=state.home, den=DEN)
    pigs = with_item(state.pigs, seat, pig.at(state.home).carrying(kept))
    return _restock(changed(state, wolf=DEN, pigs=pigs), tell)


def _scatter(state: ChaseState, move: Scatter, tell: Tell) -> ChaseState:
    opening = state.phase == "scatter"
    tell("scattered", material=move.material, space=move.space, opening=opening)
    state = changed(state, pieces=state.pieces | {move.space}, owed=state.owed[1:])
    if not opening:
        return _restock(state, tell)
    return state if state.owed else _open_turn(state, state.turn, state.turns_played, tell)


def _restock(state: ChaseState, tell: Tell) -> ChaseState:
    """Replace what was gathered, and then see whether the huff is due."""
    if state.owed:
        return changed(state, phase="replace")
    if len(state.finished) < state.game.players:
        if state.turns_to_nightfall != 0:
            return _pass_on(state, tell)
        tell("nightfall")
    tell("huff_begins", order=state.finished)
    return changed(state, phase="huff")


def _huff(state: ChaseState, move: Huff, tell: Tell) -> ChaseState:
    seat, dice = state.finished[0], move.dice
    pig = state.pigs[seat]
    strength, force = houses.strength(pig.walls), houses.force(dice, state.game.huff_walls)
    tell("huffed", seat=seat, dice=dice, total=force, strength=strength)
    if strength > force:
        tell("stood", seat=seat)
        return _finish(changed(state, survivor=seat), tell)
    lost, kept = _wolfs_share(state, pig.walls)
    tell("breached" if kept else "blown", seat=seat, walls=lost)
    pigs = with_item(state.pigs, seat, pig._replace(walls=kept))
    state = changed(state, pigs=pigs, finished=state.finished[1:])
    return state if state.finished else _start_again(state, tell)


def _start_again(state: ChaseState, tell: Tell) -> ChaseState:
    pigs = tuple(pig.at(HOMES[seat]).carrying(()) for seat, pig in enumerate(state.pigs))
    lost = [list(pig.load) for pig in state.pigs]
    tell("reset", homes=[pig.space for pig in pigs], lost=lost, den=DEN)
    return _pass_on(changed(state, pigs=pigs, wolf=DEN, turns_to_nightfall=None), tell)


def _pass_on(state: ChaseState, tell: Tell) -> ChaseState:
    game, played = state.game, state.turns_played + 1
    if played == game.rounds * game.players:
        tell("gave_up", rounds=game.rounds)
        return _finish(state, tell)
    return _open_turn(state, (state.turn + 1) % game.players, played, tell)


def _open_turn(state: ChaseState, seat: int, played: int, tell: Tell) -> ChaseState:
    tell("turn", seat=seat)
    state = changed(state, phase="act", turn=seat, turns_played=played)
    if extra := state.catch_up(seat):
        tell("catches_up", seat=seat, points=extra)
    return changed(state, points=state.allowance)


def _finish(state: ChaseState, tell: Tell) -> ChaseState:
    tell("ended", winners=state.leaders())
    return changed(state, phase="over")


RULES: Rules[ChaseState] = {
    Pick: _pick,
    Scatter: _scatter,
    Step: _step,
    Gather: _gather,
    Drop: _drop,
    Build: _build,
    End: _end,
    Wolf: _give_chase,
    Huff: _huff,
}
