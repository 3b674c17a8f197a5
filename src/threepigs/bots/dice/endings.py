"""How a turn is likely to end, if the expert plays the rest of it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from threepigs.bots.dice.layout import field
from threepigs.bots.dice.winning import hand_of, in_plan, plan_of, planned_reroll
from threepigs.engine import Move
from threepigs.games.dice import DiceState
from threepigs.games.dice.moves import Dice, Reroll
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN, WOLVES_TO_BLOW, Faces, picked_up, throws
from threepigs.games.dice.tiles import Tile


class Ending(NamedTuple):
    tiles: tuple[Tile, ...]
    is_wolves: bool
    victim: int | None
    chance: float
    """The mover's, of winning the game."""


def endings(state: DiceState, move: Move) -> Mapping[Ending, float]:
    """The exact odds of each, after a reroll or a stop."""
    dice = move.dice if isinstance(move, Reroll) else ()
    plan = plan_of(state)
    baskets = _baskets(plan, _sorted(picked_up(state.faces, dice)), state.rolls)
    return {_ending(state, plan, basket): odds for basket, odds in baskets.items()}


@lru_cache(maxsize=512)
def _baskets(plan: bytes, faces: Faces, rolls: int) -> Mapping[int, float]:
    """The last of a plan's endings is the wolves'."""
    if faces.count("wolf") >= WOLVES_TO_BLOW:
        return {field("table.endings").shape[0] - 1: 1.0}
    if None not in faces:
        return {in_plan(plan, field("table.ending"))[hand_of(faces)]: 1.0}
    total = defaultdict[int, float](float)
    for landed, odds in _landings(faces).items():
        goes_on = rolls + 1 < ROLLS_IN_A_TURN and landed.count("wolf") < WOLVES_TO_BLOW
        kept = _kept(plan, landed) if goes_on else landed
        for basket, more in _baskets(plan, kept, rolls + 1).items():
            total[basket] += odds * more
    return total


@lru_cache(maxsize=512)
def _kept(plan: bytes, faces: Faces) -> Faces:
    """Before the last throw."""
    return _sorted(picked_up(faces, planned_reroll(plan, faces, ROLLS_IN_A_TURN - 1)))


@cache
def _landings(faces: Faces) -> Mapping[Faces, float]:
    found = defaultdict[Faces, float](float)
    for move, odds in throws(faces):
        assert isinstance(move, Dice)
        found[_sorted(move.faces)] += odds
    return found


def _sorted(faces: Faces) -> Faces:
    """The three dice that have a wolf are alike, and so are the other two."""
    return (*sorted(faces[:3], key=str), *sorted(faces[3:], key=str))


def _ending(state: DiceState, plan: bytes, basket: int) -> Ending:
    purchases, outlooks = field("table.purchases"), field("table.endings")
    bought = in_plan(plan, purchases.row(basket)) if basket < purchases.shape[0] else ()
    is_wolves, (target,) = basket == outlooks.shape[0] - 1, in_plan(plan, field("table.target"))
    return Ending(
        tuple(Tile(*state.stacks[it >> 5][:2]) for it in bought if it >= 0),
        is_wolves,
        target >> 5 if is_wolves and target >= 0 else None,
        in_plan(plan, outlooks.row(basket))[state.turn],
    )
