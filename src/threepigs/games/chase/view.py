"""A position of the chase game as data, with all that a board needs to draw, explain and plan.

Routes, danger and `why_not` are for the pig to move, and are `None` unless a player is choosing.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from threepigs.engine import Json, Refusal, changed
from threepigs.engine.written import Written, remembered
from threepigs.games.chase import allowed, houses, wolf, wood
from threepigs.games.chase.moves import Step
from threepigs.games.chase.tuning import GIFTS, MATERIALS, STEP_COST, WOLF_DIE

if TYPE_CHECKING:
    from threepigs.games.chase.state import ChaseState


def of(state: ChaseState) -> Json:
    acting = state.phase == "act"
    pieces = _possible_pieces(state)
    return {
        "phase": state.phase,
        "turn": state.turn,
        "spaces": _spaces(state),
        "den": wood.DEN,
        "homes": list(wood.HOMES),
        "pieces": Written.list_of([pieces[it] for it in wood.SPACES if it in state.pieces]),
        "wolf": state.wolf,
        "wolf_die": list(WOLF_DIE),
        "strengths": {name: material.strength for name, material in MATERIALS.items()},
        "kinds": _kinds(state),
        "pigs": [_pig(state, seat) for seat in range(state.game.players)],
        "points": state.points,
        "costs": _costs(state.pig.kind),
        "carried": [_carried(state, material) for material in state.pig.load] if acting else [],
        "only_end": acting and not allowed.can_do_more(state),
        "to_scatter": list(state.owed),
        "huff_order": list(state.finished),
        "survivor": state.survivor,
        "turns_to_nightfall": state.turns_to_nightfall,
        "round": state.turns_played // state.game.players + 1,
    }


def _why(refusal: Refusal | None) -> Json | None:
    return refusal.view() if refusal else None


def _spaces_key(state: ChaseState) -> Hashable:
    return state.phase == "act" and (state.pig.space, state.home, state.wolf, state.points)


@remembered(by=_spaces_key, most=2048)
def _spaces(state: ChaseState) -> Written:
    if state.phase != "act":
        return Written.list_of([_space(space, None, None, None) for space in wood.SPACES])
    routes = wood.routes(state.pig.space, state.home, state.wolf)
    return Written.list_of([_way_to(state, space, routes.get(space)) for space in wood.SPACES])


def _way_to(state: ChaseState, space: str, steps: tuple[str, ...] | None) -> Written:
    refusal = allowed.entry_refusal(state, space)
    if steps is None:
        return _space(space, None, refusal, None)
    refusal = refusal or allowed.cost_refusal(state, len(steps) * STEP_COST)
    return _space(space, None if refusal else steps, refusal, wolf.danger(state.wolf, space))


@lru_cache(maxsize=16384)
def _space(
    space: str, steps: tuple[str, ...] | None, refusal: Refusal | None, danger: float | None
) -> Written:
    q, r = wood.GRID[space]
    route = None if steps is None else [{"space": it, "move": str(Step(it))} for it in steps]
    return Written.of(
        {
            "space": space,
            "q": q,
            "r": r,
            "ring": wood.distance(wood.DEN, space),
            "material": wood.MATERIAL_AT.get(space),
            "route": route,
            "why_not": _why(refusal),
            "danger": danger,
        }
    )


def _pieces_key(state: ChaseState) -> Hashable:
    pig, most = state.pig, state.game.load
    return state.phase == "act" and (pig.space, pig.kind, len(pig.load) >= most, most, state.points)


@remembered(by=_pieces_key, most=2048)
def _possible_pieces(state: ChaseState) -> Mapping[str, Written]:
    """A piece for every space that can hold one, so that one result serves any layout."""
    full, acting = changed(state, pieces=frozenset(wood.MATERIAL_AT)), state.phase == "act"
    return {
        space: _piece(space, allowed.gather_refusal(full, space) if acting else None)
        for space in wood.MATERIAL_AT
    }


@lru_cache(maxsize=2048)
def _piece(space: str, refusal: Refusal | None) -> Written:
    material = wood.MATERIAL_AT[space]
    return Written.of({"space": space, "material": material, "why_not": _why(refusal)})


def _carried(state: ChaseState, material: str) -> Json:
    """`why_not` is about building it, and `wall` is the wall that it would become."""
    return {
        "material": material,
        "wall": houses.slot_for(state.pig.walls, material, state.game.walls),
        "why_not": _why(allowed.build_refusal(state, material)),
    }


def _costs(kind: str | None) -> Json | None:
    if kind is None:
        return None
    return {"step": STEP_COST, "gather": GIFTS[kind].gather, "build": GIFTS[kind].build, "drop": 0}


@remembered(by=lambda state: (state.roles(), state.phase == "pick"), most=64)
def _kinds(state: ChaseState) -> Written:
    return Written.of([_kind(state, kind) for kind in GIFTS])


def _kind(state: ChaseState, kind: str) -> Json:
    kinds = state.roles()
    return {
        "kind": kind,
        "costs": _costs(kind),
        "reach": GIFTS[kind].reach,
        "seat": kinds.index(kind) if kind in kinds else None,
        "why_not": _why(allowed.pick_refusal(state, kind) if state.phase == "pick" else None),
    }


def _pig(state: ChaseState, seat: int) -> Json:
    """`chance` is that of standing at this strength, finished or not."""
    pig = state.pigs[seat]
    strength = houses.strength(pig.walls)
    return {
        "kind": pig.kind,
        "space": pig.space,
        "home": wood.HOMES[seat],
        "load": list(pig.load),
        "walls": list(pig.walls),
        "finished": seat in state.finished,
        "strength": strength,
        "chance": houses.chance_of_standing(strength),
    }
