"""Why to walk, gather, build, drop or stop: read from what the rest of the turn does."""

from collections.abc import Iterable, Iterator

from threepigs.coach.chase.prospects import before_the_end
from threepigs.coach.messages import message
from threepigs.coach.parts import Line
from threepigs.engine import Json
from threepigs.games.chase import ChaseState, houses, wolf
from threepigs.games.chase.moves import Build, Drop, End, Gather, Pick, Step
from threepigs.games.chase.tuning import MATERIALS
from threepigs.games.chase.wood import MATERIAL_AT, NEIGHBOURS, distance


def reasons(state: ChaseState, line: Line, obvious: Line) -> Iterable[Json]:
    if isinstance(line[0], Step):
        return _walking(state, line)
    return filter(None, [_on_the_spot(state, line)])


def _on_the_spot(state: ChaseState, line: Line) -> Json | None:
    match line[0]:
        case Pick(pig=kind):
            return message(f"pick_{kind}")
        case Gather(space=space):
            return _gathering(state, MATERIAL_AT[space])
        case Build() as build:
            return _building(state, build)
        case Drop(material=material):
            return _dropping(state, material, line)
        case End():
            return _ending(state)
    return None


def _strength(material: str) -> int:
    return MATERIALS[material].strength


def _is_last_turn(state: ChaseState) -> bool:
    """Whether the wolf gives up before this pig plays again."""
    return state.turns_played >= (state.game.rounds - 1) * state.game.players


def _is_useful(state: ChaseState, material: str) -> bool:
    return houses.slot_for(state.pig.walls, material, state.game.walls) is not None


def _walking(state: ChaseState, line: Line) -> Iterator[Json]:
    pig, later = state.pig, before_the_end(state, line).pig
    jobs = [move for move in line if isinstance(move, Gather | Build)]
    if jobs and isinstance(jobs[0], Build):
        yield message("step_to_build", material=jobs[0].material)
    for job in jobs:
        # A piece that no wall could use may be worth taking from a rival, but is no reason to go.
        if isinstance(job, Gather) and _is_useful(state, MATERIAL_AT[job.space]):
            yield message("step_to_gather", material=MATERIAL_AT[job.space], space=job.space)
    stop = later.space
    if stop == state.home != pig.space:
        yield message("step_to_safety")
        return
    danger, danger_here = wolf.danger(state.wolf, stop), wolf.danger(state.wolf, pig.space)
    flees = danger < danger_here and distance(stop, state.wolf) > distance(pig.space, state.wolf)
    if flees and later.load:
        yield message("step_from_wolf")
    keeps_load = pig.load and not any(isinstance(move, Drop | Build) for move in line)
    if keeps_load and distance(stop, state.home) < distance(pig.space, state.home):
        yield message("step_homewards", material=max(pig.load, key=_strength))
    for material in (
        () if jobs or _is_last_turn(state) else sorted(MATERIALS, key=_strength, reverse=True)
    ):
        spaces = [space for space in state.pieces if MATERIAL_AT[space] == material]
        near, far = (
            min((distance(it, to) for to in spaces), default=0) for it in (stop, pig.space)
        )
        if near < far and _is_useful(state, material):
            yield message("step_towards", material=material)
            break
    if flees and not later.load:
        yield message("step_from_wolf")
    is_a_lift = state.home not in (pig.space, *NEIGHBOURS[pig.space])
    if is_a_lift and danger > danger_here and not pig.load and not later.load:
        yield message("step_to_be_caught")


def _gathering(state: ChaseState, material: str) -> Json | None:
    pig = state.pig
    wanted = state.game.walls - len(pig.walls) - len(pig.load)
    if wanted == 1:
        return message("gather_last", material=material)
    if wanted > 0 and material != "bricks":
        return message("gather_wall", material=material)
    weakest = min((*pig.walls, *pig.load), key=_strength, default=material)
    if wanted <= 0 and weakest in pig.walls and _strength(weakest) < _strength(material):
        return message("gather_stronger", material=material, other_material=weakest)
    return message("gather_strongest") if material == "bricks" else None


def _building(state: ChaseState, move: Build) -> Json:
    missing = state.game.walls - len(state.pig.walls)
    if missing > 1:
        return message("build_wall", material=move.material, count=missing - 1)
    strength = houses.strength(state.play(move).pig.walls)
    code = "build_last" if missing else "build_stronger"
    return message(code, material=move.material, strength=strength)


def _dropping(state: ChaseState, material: str, line: Line) -> Json | None:
    wanted = next((MATERIAL_AT[it.space] for it in line if isinstance(it, Gather)), None)
    full = len(state.pig.load) == state.game.load
    if full and wanted and _strength(wanted) > _strength(material):
        return message("drop_for_better", material=material, other_material=wanted)
    return None


def _ending(state: ChaseState) -> Json | None:
    pig = state.pig
    can_build = any(isinstance(move, Build) for move in state.actions())
    if can_build and len(pig.walls) == state.game.walls - 1 and not _is_last_turn(state):
        return message("end_unfinished")
    if not state.points:
        return message("end_spent")
    if pig.space == state.home:
        return message("end_at_home")
    if not wolf.danger(state.wolf, pig.space):
        return message("end_out_of_reach")
    return None if pig.load else message("end_nothing_to_lose")
