"""The dice game's `easy` and `normal` bots. `kernel/simple.py` is their compiled copy."""

from collections.abc import Collection, Iterable
from itertools import permutations
from math import comb
from random import Random

from threepigs.engine import Move
from threepigs.games.dice import DiceState, blowing, buying
from threepigs.games.dice.houses import House, places
from threepigs.games.dice.moves import STOP, Blow, Reroll
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN
from threepigs.games.dice.tiles import PARTS, PRICE, Tile

IMPATIENCE = 1 / 4
"""How often `easy` grabs a tile it can afford. Set so that it only just beats `random`."""
_ODDS_OF_A_FACE = {"door": 1 / 3, "window": 1 / 3, "roof": 1 / 4}
"""Roughly, on one die: only two of the five have a second roof."""
FIRST_UNFINISHED, OTHER_UNFINISHED = 0.5, 0.25
"""The share of an unfinished house's points to count on. The best one gets the next roof."""
A_WIN = 100
OUT_OF = 32
"""What a bot's lapses of attention are counted out of."""
PLANS = (*permutations(PARTS, 1), *permutations(PARTS, 2))
"""A part to roll for, and perhaps another whose dice are set aside."""


def easy(state: DiceState, rng: Random) -> Move:
    """A small child, who collects the commonest picture and piles up whichever tile it fancies.

    It never looks at the scores, and sends the wolf to a finished house only when it must.
    """
    if state.phase == "buy":
        buys = buying.purchases(state)
        return rng.choice([buy for buy in buys if buy.house is not None] or buys)
    if state.phase == "blow":
        every = blowing.targets(state)
        return rng.choice([blow for blow in every if not _house(state, blow).has_roof] or every)
    if buying.purchases(state) and rng.random() < IMPATIENCE:
        return STOP
    favourite = max(rng.sample(PARTS, len(PARTS)), key=state.faces.count)
    return _keep(state, [favourite])


def normal(state: DiceState, rng: Random) -> Move:
    """Rules of thumb: roll for what the houses need, roof them soon, and blow where it hurts."""
    if state.phase == "keep":
        return _keep(state, max(PLANS, key=lambda plan: _promise(state, *plan)))
    moves = rng.sample(state.actions(), len(state.actions()))
    if state.phase == "blow":
        return max(
            (move for move in moves if isinstance(move, Blow)), key=lambda b: _harm(state, b)
        )
    return max(moves, key=lambda move: _after_shopping(state.play(move), state.turn))


def _keep(state: DiceState, parts: Collection[str]) -> Move:
    others = [die for die, face in enumerate(state.faces) if face != "wolf" and face not in parts]
    return Reroll(tuple(others)) if others else STOP


def _house(state: DiceState, blow: Blow) -> House:
    return state.houses[blow.seat][blow.house]


def _points(tiles: Iterable[Tile]) -> int:
    return sum(PRICE[tile.material] + tile.pot for tile in tiles)


def _unfinished(state: DiceState, seat: int) -> list[int]:
    """What each of a seat's unfinished houses would score under a roof, best first."""
    return sorted((_points(it) for it in state.houses[seat] if not it.has_roof), reverse=True)


def _promise(state: DiceState, wanted: str, banked: str | None = None) -> float:
    """About what it is worth to roll for one part, and perhaps set another's dice aside."""
    have = state.faces.count(wanted)
    aside = state.faces.count(banked) if banked else 0
    free = len(state.faces) - state.faces.count("wolf") - have - aside
    return (_best_tile(state, banked, aside) if banked else 0) + sum(
        odds_of_hits(wanted, state.rolls, free, n) * _best_tile(state, wanted, have + n)
        for n in range(free + 1)
    )


def odds_of_hits(part: str, rolls: int, free: int, hits: int) -> float:
    """About how likely it is that so many of the free dice show a part by the last roll."""
    hit = 1 - (1 - _ODDS_OF_A_FACE[part]) ** (ROLLS_IN_A_TURN - rolls)
    return comb(free, hits) * hit**hits * (1 - hit) ** (free - hits)


def _best_tile(state: DiceState, part: str, dice: int) -> float:
    """About what the best tile is worth that so many dice would buy."""
    points = [
        PRICE[stack.material] + bool(stack.top)
        for stack in state.stacks
        if stack.part == part and stack.left and PRICE[stack.material] <= dice
    ]
    if not points or not places(state.houses[state.turn], part):
        return 0
    if part != "roof":
        return max(points) * FIRST_UNFINISHED
    return max(points) + 1 + _unfinished(state, state.turn)[0] * (1 - FIRST_UNFINISHED)


def _after_shopping(state: DiceState, seat: int) -> float:
    """How well a seat stands once it has made the best of any second tile."""
    if state.phase == "buy":
        return max(_after_shopping(state.play(move), seat) for move in state.actions())
    score = state.scores()[seat]
    if state.is_over:
        return score + (A_WIN if seat in state.winners() else -A_WIN)
    best, *others = _unfinished(state, seat) or [0]
    return score + best * FIRST_UNFINISHED + sum(others) * OTHER_UNFINISHED


def _harm(state: DiceState, blow: Blow) -> float:
    """The points that a blow can be expected to cost, counting double against the best rival."""
    house, scores = _house(state, blow), state.scores()
    lost = sum(
        weight * (_standing(house) - _standing(house.blown(material)))
        for material, weight in state.game.spinner.items()
    )
    best_rival = max(score for seat, score in enumerate(scores) if seat != state.turn)
    return lost * (2 if scores[blow.seat] == best_rival else 1)


def _standing(house: House | None) -> float:
    if house is None:
        return 0
    return _points(house) + 1 if house.has_roof else _points(house) * FIRST_UNFINISHED
