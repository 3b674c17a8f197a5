"""Puts a chance of winning on where a pig stands and what it holds at the end of its turn."""

from functools import cache, lru_cache

from threepigs.bots.chase.foraging import ROUNDING_UP, Forager, Pieces, forager
from threepigs.bots.chase.outlook import Outlook, Plan, finish_order, outlook
from threepigs.games.chase import ChaseState

_PROGRESS = 1e-4
"""The worth of a point of strength or a turn saved, which decides between equal chances."""
_A_WALL_NOW = 2e-3
"""So that a pig with no hope left finishes its house, and keeps nobody waiting for nightfall."""


class Judge:
    def __init__(self, pig: Forager, rivals: Outlook, finish: int, last_turn: int | None) -> None:
        """`last_turn` is this pig's last, if the wolf will give up before he can huff."""
        self._pig, self._rivals, self._finish, self._last_turn = pig, rivals, finish, last_turn
        self._game = pig.game
        self.onward = cache(self._weigh_trips)
        self._at_home = cache(self._weigh_houses)
        self._finishing = cache(self._weigh_finish)

    def _weigh_trips(
        self, space: str, load: Pieces, walls: Pieces, pieces: frozenset[str]
    ) -> float:
        """The worth of the best trip home from here."""
        if len(walls) == self._game.walls:
            load = tuple(piece for piece in load if piece > walls[0])
        worths = []
        for found, turn, points, safe in self._pig.trips(
            space, self._game.load - len(load), pieces
        ):
            built, turns, points = self._pig.build(walls, load + found, points)
            caught = self._at_home(walls, walls, turn, self._game.action_points)
            worths.append(
                caught + safe * (self._at_home(walls, built, turn + turns, points) - caught)
            )
        return max(worths)

    def _weigh_houses(self, walls: Pieces, built: Pieces, turn: int, points: int) -> float:
        """The worth of being at home with these walls built, and so many points left in a turn."""
        game = self._game
        progress = _PROGRESS * (sum(built) - turn + points / game.action_points)
        progress += _A_WALL_NOW * len(walls)
        if self._last_turn is not None:
            return sum(built if turn <= self._last_turn else walls) + progress
        if len(walls) == game.walls:
            plan = Plan(self._pig, self._finish, sum(walls), turn * game.players, built)
            return self._rivals.winning(plan) + progress
        if len(built) == game.walls:
            return self._finishing(turn, built) + progress
        best = 0.0
        for cost, house in self._pig.houses(built):
            whole, part = divmod(turn + (cost - points) / game.action_points + ROUNDING_UP, 1)
            early, late = self._finishing(int(whole), house), self._finishing(int(whole) + 1, house)
            best = max(best, early + part * (late - early))
        return best + progress

    def _weigh_finish(self, turn: int, house: Pieces) -> float:
        time = max(turn, 1) * self._game.players
        return self._rivals.winning(Plan(self._pig, time, 0, time, house))


# The moves of one turn mostly meet the same judge, and so share what it has worked out.
_judge = lru_cache(maxsize=8)(Judge)


def judge(state: ChaseState, wanted: tuple[str, ...]) -> Judge:
    """The judge for the pig to move."""
    assert state.pig.kind is not None
    game, rivals = state.game, outlook(state)
    end = game.rounds * game.players - 1 - state.turns_played
    return _judge(
        forager(game, state.pig.kind, state.home, wanted),
        rivals,
        finish_order(state, state.turn) if state.turn in state.finished else 0,
        end // game.players if end < rivals.soonest_huff else None,
    )
