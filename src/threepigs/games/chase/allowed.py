"""What a player may do, and why not."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from threepigs.engine import Move, Refusal
from threepigs.games.chase.houses import slot_for
from threepigs.games.chase.moves import END, Build, Drop, Gather, Step
from threepigs.games.chase.tuning import MATERIALS, STEP_COST
from threepigs.games.chase.wood import DEN, HOMES, MATERIAL_AT, NEIGHBOURS, distance, within

if TYPE_CHECKING:
    from threepigs.games.chase.state import ChaseState


def actions(state: ChaseState) -> tuple[Move, ...]:
    """Every move that has no refusal, found without wording a refusal for all the others."""
    pig, home = state.pigs[state.turn], HOMES[state.turn]
    moves = _steps(pig.space, home, state.wolf) if state.points >= STEP_COST else ()
    gift = pig.gift
    if state.points >= gift.gather and len(pig.load) < state.game.load:
        for gather in _gathers(pig.space, gift.reach):
            if gather.space in state.pieces:
                moves += (gather,)
    if pig.space == home:
        for material in MATERIALS:
            if material in pig.load and not build_refusal(state, material):
                moves += (Build(material),)
    return moves + _free_moves(pig.load)


@cache
def _steps(start: str, home: str, wolf: str) -> tuple[Move, ...]:
    return tuple(Step(space) for space in NEIGHBOURS[start] if not _barrier(space, home, wolf))


@cache
def _gathers(start: str, reach: int) -> tuple[Gather, ...]:
    return tuple(map(Gather, within(start, reach)))


@cache
def _free_moves(load: tuple[str, ...]) -> tuple[Move, ...]:
    return (*(Drop(material) for material in MATERIALS if material in load), END)


def can_do_more(state: ChaseState) -> bool:
    """Whether the pig can do anything but drop a piece or end its turn."""
    return len(actions(state)) > len(_free_moves(state.pig.load))


def pick_refusal(state: ChaseState, kind: str) -> Refusal | None:
    for seat, pig in enumerate(state.pigs):
        if pig.kind == kind:
            return Refusal("pig_taken", seat=seat, pig=kind)
    return None


def entry_refusal(state: ChaseState, space: str) -> Refusal | None:
    """Why the pig cannot go to a space, however near it is."""
    if space == state.pig.space:
        return Refusal("already_there")
    return _barrier(space, state.home, state.wolf)


def _barrier(space: str, home: str, wolf: str) -> Refusal | None:
    if space == DEN:
        return Refusal("den")
    if space == wolf:
        return Refusal("wolf_there")
    if space in HOMES and space != home:
        return Refusal("not_your_home")
    return None


def step_refusal(state: ChaseState, space: str) -> Refusal | None:
    start = state.pigs[state.turn].space
    if space not in NEIGHBOURS[start]:
        return entry_refusal(state, space) or Refusal("not_next_to", space=start)
    return _barrier(space, HOMES[state.turn], state.wolf) or cost_refusal(state, STEP_COST)


def gather_refusal(state: ChaseState, space: str) -> Refusal | None:
    pig = state.pig
    if space not in state.pieces:
        return Refusal("no_piece", space=space)
    if distance(pig.space, space) > pig.gift.reach:
        return Refusal("out_of_reach", space=pig.space)
    if len(pig.load) >= state.game.load:
        return Refusal("hands_full", load=state.game.load)
    return cost_refusal(state, pig.gift.gather)


def build_refusal(state: ChaseState, material: str) -> Refusal | None:
    pig = state.pig
    if refusal := drop_refusal(state, material):
        return refusal
    if pig.space != state.home:
        return Refusal("not_at_home", space=state.home)
    if slot_for(pig.walls, material, state.game.walls) is None:
        return Refusal("no_weaker_wall", material=material)
    return cost_refusal(state, pig.gift.build)


def drop_refusal(state: ChaseState, material: str) -> Refusal | None:
    return None if material in state.pig.load else Refusal("not_carried", material=material)


def cost_refusal(state: ChaseState, cost: int) -> Refusal | None:
    return Refusal("too_few_points", need=cost, have=state.points) if cost > state.points else None


def scatter_refusal(state: ChaseState, material: str, space: str) -> Refusal | None:
    if material != state.owed[0]:
        return Refusal("wrong_material", material=state.owed[0])
    if MATERIAL_AT.get(space) != material:
        return Refusal("wrong_ring", material=material, space=space)
    return Refusal("space_taken", space=space) if space in state.pieces else None
