"""A position of the chase game as data, with all that a board needs to draw, explain and plan.

Routes, danger and `why_not` are for the pig to move, and are `None` unless a player is choosing.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Json, Refusal
from threepigs.games.chase import allowed, houses, wolf, wood
from threepigs.games.chase.moves import Step
from threepigs.games.chase.tuning import GIFTS, MATERIALS, STEP_COST, WOLF_DIE

if TYPE_CHECKING:
    from threepigs.games.chase.state import ChaseState

_BARE_SPACES: list[Json] = [
    {
        "space": space,
        "q": wood.GRID[space][0],
        "r": wood.GRID[space][1],
        "ring": wood.distance(wood.DEN, space),
        "material": wood.MATERIAL_AT.get(space),
        **dict.fromkeys(("route", "why_not", "danger")),
    }
    for space in wood.SPACES
]


def of(state: ChaseState) -> Json:
    acting = state.phase == "act"
    return {
        "phase": state.phase,
        "turn": state.turn,
        "spaces": _spaces(state),
        "den": wood.DEN,
        "homes": list(wood.HOMES),
        "pieces": [_piece(state, it) for it in wood.SPACES if it in state.pieces],
        "wolf": state.wolf,
        "wolf_die": list(WOLF_DIE),
        "strengths": {name: material.strength for name, material in MATERIALS.items()},
        "kinds": [_kind(state, kind) for kind in GIFTS],
        "pigs": [_pig(state, seat) for seat in range(state.game.players)],
        "points": state.points,
        "allowance": state.allowance,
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


def _spaces(state: ChaseState) -> list[Json]:
    spaces = [dict(it) for it in _BARE_SPACES]
    if state.phase != "act":
        return spaces
    routes = wood.routes(state.pig.space, state.home, state.wolf)
    for it in spaces:
        space = it["space"]
        steps, refusal = routes.get(space), allowed.entry_refusal(state, space)
        if steps is not None:
            refusal = refusal or allowed.cost_refusal(state, len(steps) * STEP_COST)
            it["danger"] = wolf.danger(state.wolf, space)
            if not refusal:
                it["route"] = [{"space": step, "move": str(Step(step))} for step in steps]
        it["why_not"] = _why(refusal)
    return spaces


def _piece(state: ChaseState, space: str) -> Json:
    refusal = allowed.gather_refusal(state, space) if state.phase == "act" else None
    return {"space": space, "material": wood.MATERIAL_AT[space], "why_not": _why(refusal)}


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
        "chance": state.game.chance_of_standing(strength),
    }
