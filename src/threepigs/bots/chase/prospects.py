"""How good a house one pig can have, and how soon, summed up in a few numbers."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from threepigs.bots.chase.foraging import ROUNDING_UP, Forager, Pieces
from threepigs.games.chase.tuning import MATERIALS

HURRIES = (0.06, 0.024, 0.01)
"""Prices for one point of action, in chance of standing."""
TURNS_TOLD = (1, 2, 3, 4)
_STRONGEST = max(it.strength for it in MATERIALS.values())


class Prospects(NamedTuple):
    """Each number is the best that any plan can do, so they need not hold together."""

    soonest: float
    """The turns it takes to finish."""
    bargains: tuple[float, ...]
    """For each of `HURRIES`, a house's chance of standing less the price of building it."""
    standing: tuple[float, ...]
    """The chance of having a house that stands, after each of `TURNS_TOLD`."""
    finished: tuple[float, ...]
    """The chance of having a house at all, after each of `TURNS_TOLD`."""
    strength: tuple[float, ...]
    """The score after each of `TURNS_TOLD`."""


@lru_cache(maxsize=4096)
def prospects(
    pig: Forager, space: str, load: Pieces, walls: Pieces, pieces: frozenset[str]
) -> Prospects:
    game, weigh = pig.game, _weigher(pig).trip
    if len(walls) == game.walls:
        load = tuple(piece for piece in load if piece > walls[0])
    plans = []
    # It may drop its weakest pieces, to make room for better.
    for dropped in range(1 + sum(piece < _STRONGEST for piece in load)):
        kept = load[dropped:]
        for found, turn, points, safe in pig.trips(space, game.load - len(kept), pieces):
            plans.append(weigh(walls, kept + found, turn, points, safe))
    best = list(map(max, plans[0], *plans))
    first, told = 1 + len(HURRIES), len(TURNS_TOLD)
    by_turn = (tuple(best[at : at + told]) for at in range(first, len(best), told))
    return Prospects(-best[0], tuple(best[1:first]), *by_turn)


class _Weigher:
    """A plan's numbers are in the order of `Prospects`, and with more always the better."""

    def __init__(self, pig: Forager) -> None:
        self._pig, self._game = pig, pig.game
        self._at_home = lru_cache(maxsize=4096)(self._weigh_houses)
        self.trip = lru_cache(maxsize=4096)(self._weigh_trip)

    def _weigh_trip(
        self, walls: Pieces, load: Pieces, turn: int, points: int, safe: float
    ) -> list[float]:
        built, turns, points = self._pig.build(walls, load, points)
        arrived = self._at_home(walls, built, turn + turns, points)
        caught = self._at_home(walls, walls, turn, 0)
        return [bad + safe * (good - bad) for good, bad in zip(arrived, caught, strict=True)]

    def _weigh_houses(self, walls: Pieces, built: Pieces, turn: int, points: int) -> list[float]:
        """For a pig at home with these walls built, and so many points left in this turn."""
        pig, each = self._pig, self._game.action_points
        done = len(walls) == self._game.walls
        now = self._game.chance_of_standing(sum(walls)) if done else 0.0
        plans = []
        for cost, house in pig.houses(built):
            ready = turn + ((cost - points) / each + ROUNDING_UP if cost else 0)
            stands, spare = self._game.chance_of_standing(sum(house)), 0 if cost else points
            bargains = [
                max(stands - hurry * ready * each, now if done else -inf) for hurry in HURRIES
            ]
            in_time = [min(1.0, max(0.0, by + 1 - ready)) for by in TURNS_TOLD]
            improved = [
                pig.standing(house, max(0, round((by - ready) * each) + spare)) for by in TURNS_TOLD
            ]
            plans.append(
                [
                    0.0 if done else -ready,
                    *bargains,
                    *(now + odds * (it - now) for odds, it in zip(in_time, improved, strict=True)),
                    *(max(odds, done) for odds in in_time),
                    *(
                        sum(walls if by < turn else built) + odds * (sum(house) - sum(built))
                        for by, odds in zip(TURNS_TOLD, in_time, strict=True)
                    ),
                ]
            )
        return list(map(max, plans[0], *plans))


_weigher = lru_cache(maxsize=32)(_Weigher)
