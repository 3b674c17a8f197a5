"""The five dice: their faces, which may be thrown again, and the odds of a throw."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import prod
from random import Random
from typing import cast

from threepigs.engine import Move, Refusal
from threepigs.engine.chance import odds
from threepigs.games.dice.moves import DICE, STOP, Dice, Reroll

_WOLF_DIE = ("door", "door", "window", "window", "roof", "wolf")
_PLAIN_DIE = ("door", "door", "window", "window", "roof", "roof")
SIDES = (_WOLF_DIE, _WOLF_DIE, _WOLF_DIE, _PLAIN_DIE, _PLAIN_DIE)
ROLLS_IN_A_TURN = 3
WOLVES_TO_BLOW = 2

Faces = tuple[str | None, ...]
"""What each die shows; `None` for one that is in the hand or in the air."""
IN_HAND: Faces = (None,) * DICE

WOLF_DICE = [die for die, sides in enumerate(SIDES) if "wolf" in sides]
_PLAIN_DICE = [die for die, sides in enumerate(SIDES) if "wolf" not in sides]
_REROLLS = {dice: Reroll(dice) for n in range(DICE) for dice in combinations(range(DICE), n + 1)}
_THROWS: dict[Faces, Dice] = {faces: Dice(faces) for faces in product(*map(dict.fromkeys, SIDES))}


@cache
def choices(faces: Faces) -> tuple[Move, ...]:
    """To roll again any of the dice that do not show the wolf, or to stop."""
    wolves = {die for die, face in enumerate(faces) if face == "wolf"}
    return (*(move for dice, move in _REROLLS.items() if wolves.isdisjoint(dice)), STOP)


def picked_up(faces: Faces, dice: tuple[int, ...]) -> Faces:
    kept = list(faces)
    for die in dice:
        kept[die] = None
    return tuple(kept)


@cache
def in_the_air(faces: Faces) -> tuple[int, ...]:
    return tuple(die for die, face in enumerate(faces) if face is None)


@cache
def _not_in_hand(faces: Faces) -> tuple[int, ...]:
    return tuple(die for die, face in enumerate(faces) if face is not None)


def throw(faces: Faces, rng: Random) -> Dice:
    landed = list(faces)
    for die in in_the_air(faces):
        landed[die] = rng.choice(SIDES[die])
    return _THROWS[tuple(landed)]


@cache
def throws(faces: Faces) -> tuple[tuple[Move, float], ...]:
    """Every way the dice in the air can land beside the kept ones."""
    sides = [Counter(SIDES[die] if face is None else [face]) for die, face in enumerate(faces)]
    return odds(
        (
            cast(Move, Dice(landed)),
            prod(die[face] for die, face in zip(sides, landed, strict=True)),
        )
        for landed in product(*sides)
    )


def reroll_refusal(faces: Faces, dice: tuple[int, ...]) -> Refusal | None:
    for die in dice:
        if not 0 <= die < DICE:
            return Refusal("no_such_die", die=die)
        if faces[die] == "wolf":
            return Refusal("wolf_stays", die=die)
    if dice not in _REROLLS:
        return Refusal("dice_order", examples=[str(Reroll(tuple(sorted(set(dice)))))])
    return None


def throw_refusal(faces: Faces, landed: tuple[str, ...]) -> Refusal | None:
    for die in _not_in_hand(faces):
        if landed[die] != faces[die]:
            return Refusal("kept_die_changed", die=die, face=faces[die])
    for die in _PLAIN_DICE:
        if landed[die] == "wolf":
            return Refusal("no_wolf_face", die=die)
    return None
