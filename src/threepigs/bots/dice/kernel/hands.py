"""Tables of the hands that a turn can hold, and of the baskets of tiles that they pay for.

Dice of one kind are interchangeable, so there are only 300 hands, counting those with dice still to
throw. Hands with more dice come first.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from threepigs.bots.dice.kernel.dice import DICE, SIDES, WOLF, cost
from threepigs.bots.dice.kernel.houses import price
from threepigs.bots.dice.kernel.jit import inlined
from threepigs.bots.dice.kernel.position import STACKS

_Faces = tuple[int, ...]
_Hand = tuple[_Faces, _Faces]
"""What the three dice that have a wolf show, and what the other two show."""
_SIZES = (3, 2)


def _heaps(faces: int, most: int) -> list[_Faces]:
    every = (combinations_with_replacement(range(faces), size) for size in range(most + 1))
    return [heap for heaps in every for heap in heaps if heap.count(WOLF) < 2]


_HANDS: list[_Hand] = sorted(
    product(_heaps(4, 3), _heaps(3, 2)), key=lambda it: -len(it[0] + it[1])
)
_NUMBERS = {hand: number for number, hand in enumerate(_HANDS)}
WHOLE_HANDS = sum(len(first + second) == DICE for first, second in _HANDS)
EMPTY_HAND, TWO_WOLVES = len(_HANDS) - 1, len(_HANDS)


def _with(hand: _Hand, kind: int, heap: _Faces) -> int:
    heap = tuple(sorted(heap))
    return _NUMBERS.get((heap, hand[1]) if kind == 0 else (hand[0], heap), TWO_WOLVES)


def _one_more(hand: _Hand) -> tuple[list[int], list[float]]:
    kind = int(len(hand[0]) == _SIZES[0])
    sides = Counter(SIDES[-kind])
    more = [_with(hand, kind, (*hand[kind], face)) for face in range(4)]
    return more, [sides[face] / sides.total() for face in range(4)]


def _one_fewer(hand: _Hand) -> list[int]:
    fewer = [
        _with(hand, kind, heap[:die] + heap[die + 1 :])
        for kind, heap in enumerate(hand)
        for die, face in enumerate(heap)
        if face != WOLF
    ]
    return fewer + [_NUMBERS[hand]] * (DICE - len(fewer))


MORE = np.array([_one_more(hand)[0] for hand in _HANDS], np.int32)
ODDS = np.array([_one_more(hand)[1] for hand in _HANDS], np.float32)
"""What a hand may become when one more die lands, and how likely each is."""
FEWER = np.array([_one_fewer(hand) for hand in _HANDS], np.int32)
"""What picking up one die may leave, padded with the hand itself."""

# A hand's code counts each face: in base 4 for the dice with a wolf, and in base 3 for the others.
_DIGITS = np.array([[1, 4, 16, 64]] * _SIZES[0] + [[256, 768, 2304, 0]] * _SIZES[1], np.int32)
_BY_CODE = np.full(256 * 27, TWO_WOLVES, np.int16)
for _hand, _number in _NUMBERS.items():
    _BY_CODE[sum(_DIGITS[0, list(_hand[0])]) + sum(_DIGITS[-1, list(_hand[1])])] = _number


@inlined
def hand_of(faces: int, picked_up: int) -> int:
    code = 0
    for die in range(DICE):
        code += 0 if picked_up >> 2 * die & 1 else int(_DIGITS[die, faces >> 2 * die & 3])
    return int(_BY_CODE[code])


# The order of two purchases matters only in that a roof should come last.
_ROOFS_LAST = sorted(range(STACKS), key=lambda stack: stack % 3)
_BASKETS: list[tuple[int, ...]] = [
    *((stack,) for stack in range(STACKS)),
    *(it for it in combinations(_ROOFS_LAST, 2) if price(it[0] // 3) + price(it[1] // 3) <= DICE),
]
BASKETS = len(_BASKETS)
PAIR = np.array(
    [
        [_BASKETS.index((first, it)) if (first, it) in _BASKETS else -1 for it in range(STACKS)]
        for first in range(STACKS)
    ],
    np.int32,
)
"""The basket of two stacks, or -1. The basket of one stack has that stack's number."""


def _pays_for(hand: _Hand, basket: tuple[int, ...]) -> bool:
    bill = sum(map(cost, basket))
    return all((hand[0] + hand[1]).count(part) >= bill >> 3 * part & 7 for part in range(3))


PAYS_FOR = np.array(
    [
        sum(_pays_for(hand, basket) << number for number, basket in enumerate(_BASKETS))
        for hand in _HANDS[:WHOLE_HANDS]
    ],
    np.int32,
)
