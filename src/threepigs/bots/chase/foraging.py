"""What one pig can fetch and build, and how soon, if nobody gets in its way.

Pieces and walls are their strengths here, in rising order. Turn 1 is the pig's next turn.
"""

from collections import defaultdict
from functools import cache, cached_property, lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

from threepigs.games.chase import ChaseGame, wood
from threepigs.games.chase.tuning import GIFTS, MATERIALS, STEP_COST
from threepigs.games.chase.wolf import danger

Pieces: TypeAlias = tuple[int, ...]
Trip: TypeAlias = tuple[Pieces, int, int, float]
"""What is gathered on the way home, the turn of arriving, points left, and the chance of it."""

ROUNDING_UP = 0.4
"""How much of its last turn a plan made of average trips leaves unused, on average."""
_UNDODGED = 0.8
"""The share of a later turn's danger that choosing where to stop will not avoid."""
_POINTS_LOST_IF_CAUGHT = 6
_SAMPLE_WOODS = 60


@cache
def strengths(materials: tuple[str, ...]) -> Pieces:
    return tuple(sorted(MATERIALS[material].strength for material in materials))


@cache
def _hazard(space: str) -> float:
    """The risk of stopping here on a later turn, with the wolf somewhere near his den."""
    lairs = (wood.DEN, *wood.NEIGHBOURS[wood.DEN])
    return _UNDODGED * fmean(danger(lair, space) for lair in lairs)


class Leg(NamedTuple):
    """Where and when a pig has got to, and its chance of not having been caught on the way."""

    space: str
    turns: int
    points: int
    safe: float = 1.0


class Forager:
    """One kind of pig with one home. It remembers answers that hold in any position."""

    def __init__(self, game: ChaseGame, kind: str, home: str, wanted: tuple[str, ...]) -> None:
        self.game = game
        self._kind, self._gift, self._home, self._wanted = kind, GIFTS[kind], home, wanted
        self._fetches = cache(self._rank_fetches)
        self._homeward = cache(self._walk_home)
        self.trips = lru_cache(maxsize=512)(self._find_trips)
        self.build = cache(self._build)
        self.houses = cache(self._houses)
        self.standing = cache(self._standing)

    def _find_trips(self, start: str, hands: int, pieces: frozenset[str]) -> list[Trip]:
        """A good way home from a space for each handful that could be gathered on the way."""
        best: dict[Pieces, tuple[float, Trip]] = {}
        ways: list[tuple[Pieces, tuple[str, ...], str, int, int, float]]
        ways = [((), (), start, 1, self.game.action_points, 1.0)]
        for found, taken, space, turn, points, safe in ways:
            _, turns, left, safe_back = self._homeward(space, points)
            cost = self._cost(turn + turns, left, safe * safe_back)
            if found not in best or cost < best[found][0]:
                best[found] = cost, (found, turn + turns, left, safe * safe_back)
            elif len(found) > 1:
                continue
            for strength, ranked in self._fetches(space, points) if len(found) < hands else ():
                for piece, (stand, turns, left, safe_there) in ranked:
                    if piece in pieces and piece not in taken:
                        more = tuple(sorted((*found, strength)))
                        ways.append(
                            (more, (*taken, piece), stand, turn + turns, left, safe * safe_there)
                        )
                        break
        return [trip for _, trip in best.values()]

    def _cost(self, turns: int, points: int, safe: float) -> float:
        return turns * self.game.action_points - points + (1 - safe) * _POINTS_LOST_IF_CAUGHT

    def _spend(self, leg: Leg, cost: int, arrive: str) -> Leg:
        if cost <= leg.points:
            return Leg(arrive, leg.turns, leg.points - cost, leg.safe)
        safe = leg.safe * (1 - _hazard(leg.space))
        return Leg(arrive, leg.turns + 1, self.game.action_points - cost, safe)

    def _walk(self, start: str, points: int, goal: str) -> Leg:
        leg = Leg(start, 0, points)
        for space in wood.routes(start, self._home, wood.DEN)[goal]:
            leg = self._spend(leg, STEP_COST, space)
        return leg

    def _walk_home(self, start: str, points: int) -> Leg:
        return self._walk(start, points, self._home)

    def _rank_fetches(self, start: str, points: int) -> list[tuple[int, list[tuple[str, Leg]]]]:
        """For each material, the spaces it may lie on, by how little they delay going home."""

        def delay(leg: Leg) -> tuple[float, float]:
            back = self._homeward(leg.space, leg.points)
            whole = self._cost(leg.turns + back.turns, back.points, leg.safe * back.safe)
            return whole, self._cost(*leg[1:])

        def fetch(piece: str) -> tuple[str, Leg]:
            stands = [it for it in wood.within(piece, self._gift.reach) if it in open_spaces]
            walks = (self._walk(start, points, stand) for stand in stands)
            return piece, min(
                (self._spend(it, self._gift.gather, it.space) for it in walks), key=delay
            )

        open_spaces = wood.routes(start, self._home, wood.DEN)
        return [
            (
                MATERIALS[name].strength,
                sorted(map(fetch, wood.RINGS[name]), key=lambda it: delay(it[1])),
            )
            for name in self._wanted
        ]

    def _build(self, walls: Pieces, load: Pieces, points: int) -> tuple[Pieces, int, int]:
        """The walls after building all that helps, the extra turns it takes, and points left."""
        leg = Leg(self._home, 0, points)
        for piece in sorted(load, reverse=True):
            if len(walls) < self.game.walls or piece > walls[0]:
                walls = tuple(sorted((*walls, piece)))[-self.game.walls :]
                leg = self._spend(leg, self._gift.build, self._home)
        return walls, leg.turns, leg.points

    @cached_property
    def _usual_costs(self) -> dict[Pieces, float]:
        """The points it takes to fetch and build each handful from home, in an average wood."""
        rng, costs = Random(0), defaultdict(list)
        # Every home has the same view of the wood, so one home's sample serves all seats alike.
        if self._home != wood.HOMES[0]:
            return forager(self.game, self._kind, wood.HOMES[0], self._wanted)._usual_costs
        for _ in range(_SAMPLE_WOODS):
            pieces = frozenset(
                space
                for name, count in self.game.pieces.items()
                for space in rng.sample(wood.RINGS[name], count)
            )
            for found, turn, points, safe in self.trips(self._home, self.game.load, pieces):
                building = len(found) * self._gift.build
                costs[found].append(self._cost(turn, points, safe) + building)
        return {found: fmean(samples) for found, samples in costs.items() if found}

    def _houses(self, walls: Pieces) -> list[tuple[float, Pieces]]:
        """The houses that these walls could become, each stronger and dearer than the last."""
        if len(walls) == self.game.walls:
            return [(0.0, walls)]
        ways = sorted(
            (cost + more, house)
            for found, cost in self._usual_costs.items()
            if len(walls) + len(found) <= self.game.walls
            for more, house in self.houses(tuple(sorted(walls + found)))
        )
        worthwhile = ways[:1]
        for cost, house in ways:
            if sum(house) > sum(worthwhile[-1][1]):
                worthwhile.append((cost, house))
        return worthwhile

    def _standing(self, house: Pieces, points: int) -> float:
        """A finished house's chance against the wolf, with so many points to improve it first."""
        best = as_it_is = self.game.chance_of_standing(sum(house))
        for found, cost in self._usual_costs.items():
            in_time = min(1.0, 2 * points / cost - 1.5)
            better = self.build(house, found, 0)[0]
            if in_time > 0 and better != house:
                improved = self.standing(better, max(0, round(points - cost)))
                best = max(best, as_it_is + in_time * (improved - as_it_is))
        return best


@lru_cache(maxsize=32)
def forager(game: ChaseGame, kind: str, home: str, wanted: tuple[str, ...]) -> Forager:
    return Forager(game, kind, home, wanted)
