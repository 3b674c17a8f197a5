"""The ways worth trying to spend the rest of a turn."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from threepigs.bots.chase.foraging import Pieces, strengths
from threepigs.engine import Move, changed, with_item
from threepigs.games.chase import ChaseState, allowed, wood
from threepigs.games.chase.moves import END, Build, Drop, Gather, Step
from threepigs.games.chase.tuning import MATERIALS, STEP_COST


class Ending(NamedTuple):
    """How things could stand at the end of this turn, and the first move towards that."""

    first: Move
    space: str
    load: Pieces
    walls: Pieces
    pieces: frozenset[str]
    last_job: ChaseState
    """The game before the walk to `space`."""
    points: int


def endings(state: ChaseState, wanted: tuple[str, ...]) -> Iterator[Ending]:
    """Each place, load and house within reach, by whichever way leaves the most points."""
    most_points: dict[tuple[str, Pieces, Pieces], int] = {}
    queue: deque[tuple[Move | None, ChaseState]] = deque([(None, state)])
    while queue:
        earlier, here = queue.popleft()
        load, walls = strengths(here.pig.load), strengths(here.pig.walls)
        for space, way in wood.routes(here.pig.space, here.home, here.wolf).items():
            points = here.points - len(way) * STEP_COST
            if points < 0:
                break
            if points <= most_points.get((space, load, walls), -1):
                continue
            most_points[space, load, walls] = points
            first = earlier or (Step(way[0]) if way else None)
            yield Ending(first or END, space, load, walls, here.pieces, here, points)
            for move, after in _jobs(here, space, points, wanted):
                queue.append((first or move, after))


def _jobs(
    state: ChaseState, space: str, points: int, wanted: tuple[str, ...]
) -> Iterator[tuple[Move, ChaseState]]:
    """What is worth doing after a walk to this space, and where each thing leaves the game."""
    pig = state.pig
    jobs: list[Move] = [Build(it) for it in dict.fromkeys(pig.load) if space == state.home]
    if points >= pig.gift.gather:
        finds = {
            wood.MATERIAL_AT[it]: it
            for it in wood.within(space, pig.gift.reach)
            if it in state.pieces and wood.MATERIAL_AT[it] in wanted
        }
        if len(pig.load) < state.game.load:
            jobs += map(Gather, finds.values())
        elif finds:
            weakest = min(pig.load, key=lambda material: MATERIALS[material].strength)
            if strengths(tuple(finds))[-1] > MATERIALS[weakest].strength:
                jobs.append(Drop(weakest))
    if jobs:
        pigs = with_item(state.pigs, state.turn, pig._replace(space=space))
        there = changed(state, pigs=pigs, points=points)
        for job in jobs:
            if not (isinstance(job, Build) and allowed.build_refusal(there, job.material)):
                yield job, there.play(job)
