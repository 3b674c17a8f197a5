"""Where the difference between two ways of rolling comes from."""

from collections import defaultdict
from typing import Literal, NamedTuple

from threepigs.bots.dice.endings import Ending, endings
from threepigs.engine import Move
from threepigs.games.dice import DiceState
from threepigs.games.dice.tiles import Tile

Kind = Literal["win", "loss", "wolves", "nothing", "tile", "two"]
_SLIGHT = 1e-4


class Gain(NamedTuple):
    """One kind of end to the turn: a good one made likelier, or a bad one less likely."""

    size: float
    kind: Kind
    is_hoped: bool
    ending: Ending
    """The one of its kind that counts for most."""


def gains(state: DiceState, move: Move, other: Move) -> list[Gain]:
    """What a reroll or a stop gains over another, largest first.

    Each ending counts for the change in its odds, times how far it is from the other move's mean.
    Over all endings, that adds up to the difference between the two moves' chances.
    """
    ours, theirs = endings(state, move), endings(state, other)
    level = sum(ending.chance * odds for ending, odds in theirs.items())
    shifts = {it: ours.get(it, 0) - theirs.get(it, 0) for it in {**ours, **theirs}}
    sizes = {ending: shift * (ending.chance - level) for ending, shift in shifts.items()}
    groups = defaultdict[tuple[Kind, tuple[Tile, ...]], list[Ending]](list)
    for ending in shifts:
        kind = _kind(ending)
        groups[kind, ending.tiles if kind in ("tile", "two") else ()].append(ending)
    found = []
    for (kind, tiles), group in groups.items():
        size, chief = sum(sizes[it] for it in group), max(group, key=sizes.__getitem__)
        # A tile may also come as one of two.
        alike = [it for it in shifts if set(tiles) <= set(it.tiles)] if tiles else group
        shift, is_hoped = sum(shifts[it] for it in alike), shifts[chief] > 0
        if size > _SLIGHT and (shift if is_hoped else -shift) > _SLIGHT:
            found.append(Gain(size, kind, is_hoped, chief))
    return sorted(found, key=lambda gain: -gain.size)


def _kind(ending: Ending) -> Kind:
    if ending.is_wolves:
        return "wolves"
    if ending.chance in (0, 1):
        return "win" if ending.chance else "loss"
    return "two" if ending.tiles[1:] else "tile" if ending.tiles else "nothing"
