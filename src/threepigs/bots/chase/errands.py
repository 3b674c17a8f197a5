"""Bots that run one errand at a time: fetch a piece, carry it home, build."""

from random import Random
from typing import NamedTuple

from threepigs.engine import Move
from threepigs.games.chase import ChaseState, houses, wolf, wood
from threepigs.games.chase.moves import END, Build, Drop, Gather, Step
from threepigs.games.chase.tuning import MATERIALS, STEP_COST


class Habits(NamedTuple):
    taste: float
    """How many more steps it will walk for each point of strength."""
    wary: bool
    """Whether it spends its last point on getting away from the wolf."""
    armful: int | None = None
    """The most that it thinks of carrying."""

    def choose(self, state: ChaseState, rng: Random) -> Move:
        if state.phase == "pick":
            return rng.choice(state.actions())
        move = self._errand(state, rng)
        if self.wary and (escape := _escape(state, move)):
            return escape
        return move if move in state.actions() else END

    def _errand(self, state: ChaseState, rng: Random) -> Move:
        pig, room = state.pig, state.game.walls
        if useless := [it for it in pig.load if houses.slot_for(pig.walls, it, room) is None]:
            return Drop(useless[0])
        if pig.load and pig.space == state.home:
            return Build(max(pig.load, key=lambda material: MATERIALS[material].strength))
        ways = wood.routes(pig.space, state.home, state.wolf)
        missing = room - len(pig.walls)
        enough = min(state.game.load, missing) if missing else state.game.load
        if len(pig.load) < min(enough, self.armful or enough) and (finds := self._finds(state)):
            best = max(finds.values())
            stand, space = rng.choice([find for find, worth in finds.items() if worth == best])
            return Step(ways[stand][0]) if ways[stand] else Gather(space)
        return Step(ways[state.home][0]) if ways[state.home] else END

    def _finds(self, state: ChaseState) -> dict[tuple[str, str], float]:
        """Where it could stand to gather which useful piece, and how much it likes that."""
        pig = state.pig
        liking = {
            name: self.taste * material.strength
            for name, material in MATERIALS.items()
            if houses.slot_for(pig.walls, name, state.game.walls) is not None
        }
        return {
            (stand, space): liking[wood.MATERIAL_AT[space]] - len(way)
            for stand, way in wood.routes(pig.space, state.home, state.wolf).items()
            for space in wood.within(stand, pig.gift.reach)
            if space in state.pieces and wood.MATERIAL_AT[space] in liking
        }


def _escape(state: ChaseState, planned: Move) -> Move | None:
    """A safer way to finish the turn, for a pig with something to lose."""
    if state.points > STEP_COST or not state.pig.load or isinstance(planned, Build | Drop):
        return None
    stops: dict[Move, str] = {it: it.space for it in state.actions() if isinstance(it, Step)}
    stops[END] = state.pig.space

    def risk(move: Move) -> float:
        return wolf.danger(state.wolf, stops.get(move, state.pig.space))

    safest = min(stops, key=lambda move: (risk(move), wood.distance(stops[move], state.home)))
    return safest if risk(safest) < risk(planned) else None


easy = Habits(taste=0, wary=False).choose
"""A small child, who fetches the nearest piece that is of any use and forgets the wolf."""
normal = Habits(taste=0.6, wary=True).choose
"""Goes a little out of its way for a stronger piece, and minds where it stops."""
