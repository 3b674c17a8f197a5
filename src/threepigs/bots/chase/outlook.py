"""The chance of winning with a given house at a given time, against what the rivals may do.

Time here counts everybody's turns, and the turn now being played is 0.
"""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from threepigs.bots.chase.foraging import Forager, Pieces, forager, strengths
from threepigs.games.chase import ChaseState, wood
from threepigs.games.chase.tuning import MATERIALS

_STRENGTH_FOR_A_TURN = 5
"""What a rival is taken to want in return for finishing one turn later."""
_DELAYS = ((0, 0.6), (1, 0.25), (2, 0.15))
"""How many turns late a rival's plan may run, and how likely that is."""


class Plan(NamedTuple):
    pig: Forager
    finish: int
    """When the house gets its last wall. Before 0, this only orders the houses."""
    now: int
    """Its strength until `ready`."""
    ready: int
    house: Pieces

    def standing(self, huff: int) -> float:
        if huff < self.ready:
            return self.pig.game.chance_of_standing(self.now) if huff >= self.finish else 0.0
        game = self.pig.game
        spare_turns = (huff - self.ready) // game.players
        return self.pig.standing(self.house, spare_turns * game.action_points)


class Outlook:
    def __init__(self, rivals: tuple[Plan, ...], nightfall: int | None) -> None:
        game = rivals[0].pig.game
        self._players, self._wait = game.players, game.nightfall * game.players
        self._nightfall = nightfall
        self._futures = [
            (prod(odds for _, odds in future), [plan for plan, _ in future])
            for future in product(*map(self._delayed, rivals))
        ]
        self.soonest_huff = self._huff([plan.finish for plan in rivals])
        self._huffs = cache(self._weigh_huffs)

    def _delayed(self, plan: Plan) -> list[tuple[Plan, float]]:
        if plan.ready < 0:
            return [(plan, 1.0)]
        delayed = []
        for turns, odds in _DELAYS:
            ready = plan.ready + turns * self._players
            finish = plan.finish if plan.finish < 0 else ready
            delayed.append((plan._replace(finish=finish, ready=ready), odds))
        return delayed

    def _huff(self, finishes: list[int]) -> int:
        nightfall = min(finishes) + self._wait if self._nightfall is None else self._nightfall
        return max(0, min(max(finishes), nightfall))

    def _weigh_huffs(self, finish: int) -> dict[int, list[float]]:
        """By time of huff, the chances that he gets to this house and that all rivals fall."""
        huffs: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for odds, rivals in self._futures:
            huff = self._huff([finish, *(plan.finish for plan in rivals)])
            reached = all_fall = odds
            for plan in rivals:
                falls = 1 - plan.standing(huff)
                all_fall *= falls
                reached *= falls if plan.finish < finish else 1
            huffs[huff][0] += reached
            huffs[huff][1] += all_fall
        return huffs

    def winning(self, plan: Plan) -> float:
        """If every house falls the game starts again, and that counts as a fair share."""
        chance = 0.0
        for huff, (reached, all_fall) in self._huffs(plan.finish).items():
            stands = plan.standing(huff)
            chance += reached * stands + all_fall * (1 - stands) / self._players
        return chance


def outlook(state: ChaseState) -> Outlook:
    """The outlook for the pig to move."""
    players = state.game.players
    nightfall = None
    if state.finished:
        first_plays = (state.finished[0] - state.turn) % players
        turns = state.turns_to_nightfall
        turns = state.game.nightfall + 1 if turns is None else turns
        nightfall = first_plays + (turns - 1) * players
    rivals = tuple(_expected(state, (state.turn + later) % players) for later in range(1, players))
    return _outlook(rivals, nightfall)


_outlook = lru_cache(maxsize=16)(Outlook)


def finish_order(state: ChaseState, seat: int) -> int:
    """A time in the past for a finished house, which keeps the wolf's order."""
    return state.finished.index(seat) - state.game.players


def _expected(state: ChaseState, seat: int) -> Plan:
    """What a rival is likely to do: whatever gives the most strength for the time it takes."""
    game, pig = state.game, state.pigs[seat]
    assert pig.kind is not None
    rival = forager(game, pig.kind, wood.HOMES[seat], tuple(MATERIALS))
    walls, load = strengths(pig.walls), strengths(pig.load)
    options = []
    for found, arrival, left, safe in rival.trips(pig.space, game.load - len(load), state.pieces):
        built, turns, points = rival.build(walls, load + found, left)
        for cost, house in rival.houses(built):
            late = arrival + turns + (cost - points) / game.action_points
            worth = sum(house) - _STRENGTH_FOR_A_TURN * (late + 1 - safe)
            if house != walls:
                options.append((worth, round(late) if cost else arrival + turns, house))
    _, turn, house = max(options, default=(0.0, 0, walls))
    ready = (seat - state.turn) % game.players + (turn - 1) * game.players
    finish = finish_order(state, seat) if seat in state.finished else ready
    return Plan(rival, finish, sum(walls), ready, house)
